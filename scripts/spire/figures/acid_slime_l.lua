local blob = require("curves").blob

figure {
  id = "acid_slime_l",
  color = "#5fb548",
  icon = "droplets",
  scale = 1.2,
  shapes = {
    -- Body
    { ellipse = { 50, 92, 48, 4 }, shade = -0.45 },
    { polygon = blob { 2, 97, 10, 64, 10, 28, 34, 14, 54, 26, 72, 20, 90, 40, 88, 70, 100, 97 }, shade = -0.25 },
    { polygon = blob { 10, 90, 15, 62, 15, 31, 35, 19, 54, 32, 70, 26, 82, 44, 78, 90 } },
    { ellipse = { 29, 27, 8, 3.6 }, shade = 0.5 },
    { ellipse = { 68, 33, 5, 2.6 }, shade = 0.45 },
    { ellipse = { 56, 13, 4, 4 }, shade = 0.25 },
    { ellipse = { 66, 6, 2.4, 2.4 }, shade = 0.25 },
    -- What it has eaten
    { ellipse = { 73, 62, 7, 6.5 }, color = "#e8e0c899" },
    { polygon = { 69, 67, 77, 67, 76, 72, 70, 72 }, color = "#e8e0c899" },
    { ellipse = { 70, 62, 1.8, 2.2 }, shade = -0.5 },
    { ellipse = { 75.5, 62, 1.8, 2.2 }, shade = -0.5 },
    { line = { 62, 85, 79, 79 }, width = 2.5, color = "#e8e0c888" },
    -- Face
    { ellipse = { 23, 45, 5, 5.5 }, color = "#fff2b0" },
    { ellipse = { 45, 46, 7, 7.5 }, color = "#fff2b0" },
    { ellipse = { 34, 35, 3.2, 3.4 }, color = "#fff2b0" },
    { ellipse = { 21.6, 46, 2, 3.2 }, color = "#1b1820" },
    { ellipse = { 43, 47, 2.8, 4.4 }, color = "#1b1820" },
    { ellipse = { 33, 35.5, 1.3, 2 }, color = "#1b1820" },
    { polygon = blob { 14, 58, 34, 61, 58, 57, 56, 82, 32, 86, 16, 80 }, shade = -0.8 },
    { ellipse = { 35, 80, 11, 4 }, color = "#c9d94a" },
    { line = { 24, 59, 24, 68 }, width = 4 },
    { line = { 36, 60, 36, 65 }, width = 4 },
    { line = { 47, 59, 47, 71 }, width = 4 },
  },
}
