local blob = require("curves").blob

figure {
  id = "acid_slime_m",
  color = "#7fc94a",
  icon = "droplets",
  scale = 0.82,
  shapes = {
    -- Body
    { ellipse = { 50, 91, 45, 5 }, shade = -0.4 },
    { polygon = blob { 6, 96, 16, 70, 16, 38, 46, 24, 74, 36, 82, 68, 96, 96 }, shade = -0.2 },
    { polygon = blob { 16, 88, 21, 66, 21, 41, 46, 29, 68, 39, 72, 66, 76, 88 } },
    { ellipse = { 34, 38, 8, 4 }, shade = 0.55 },
    { ellipse = { 70, 72, 5, 5 }, shade = 0.3 },
    { ellipse = { 63, 82, 3, 3 }, shade = 0.3 },
    { ellipse = { 66, 18, 4.5, 4.5 }, shade = 0.2 },
    { ellipse = { 77, 26, 2.6, 2.6 }, shade = 0.2 },
    -- Face
    { ellipse = { 28, 53, 6, 7 }, color = "#fff2b0" },
    { ellipse = { 49, 52, 8, 9 }, color = "#fff2b0" },
    { ellipse = { 26.5, 54, 2.6, 3.6 }, color = "#1b1820" },
    { ellipse = { 46.5, 53, 3.2, 4.6 }, color = "#1b1820" },
    { polygon = blob { 20, 66, 38, 69, 58, 65, 50, 82, 28, 82 }, shade = -0.8 },
    { line = { 30, 67, 30, 73 }, width = 3.5 },
    { line = { 46, 67, 46, 75 }, width = 3.5 },
    { ellipse = { 38, 79, 6, 3 }, color = "#e0607a" },
  },
}
