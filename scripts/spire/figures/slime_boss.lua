local blob = require("curves").blob

figure {
  id = "slime_boss",
  color = "#4fb583",
  icon = "crown",
  scale = 1.6,
  shapes = {
    -- Body
    { ellipse = { 50, 92, 49, 4 }, shade = -0.5 },
    { polygon = blob { 76, 60, 92, 54, 99, 72, 94, 84, 80, 80 }, shade = -0.35 },
    { polygon = blob { 4, 97, 12, 66, 16, 30, 50, 14, 84, 30, 88, 68, 98, 97 }, shade = -0.25 },
    { polygon = blob { 12, 91, 18, 64, 21, 33, 49, 20, 76, 33, 79, 64, 82, 91 } },
    { ellipse = { 48, 83, 24, 7 }, shade = 0.2 },
    { ellipse = { 33, 31, 7, 3 }, shade = 0.5 },
    { ellipse = { 72, 66, 4, 4 }, shade = 0.3 },
    { ellipse = { 76, 55, 2.2, 2.2 }, shade = 0.3 },
    { polygon = blob { 22, 58, 8, 54, 0, 68, 2, 82, 16, 82, 18, 70 }, shade = -0.1 },
    { ellipse = { 8, 64, 2.4, 3.4 }, shade = 0.45 },
    -- A swallowed sword
    { line = { 70, 44, 85, 26 }, width = 3, color = "#aab4c4" },
    { line = { 80, 24, 88, 31 }, width = 2.4, color = "#f2c85b", shade = -0.2 },
    { line = { 85, 26, 90, 20 }, width = 2.4, color = "#6b4a30" },
    { ellipse = { 70, 44, 4, 3 }, shade = -0.15 },
    -- Crown
    { polygon = { 35, 23, 30, 6, 40, 13, 47, 1, 54, 12, 64, 4, 62, 22, 48, 25 }, color = "#f2c85b" },
    { line = { 35.5, 21.5, 48, 23.5, 62, 20.5 }, width = 3, color = "#f2c85b", shade = -0.3 },
    { ellipse = { 47.5, 16, 2.4, 3 }, color = "#e0506a" },
    -- Face
    { ellipse = { 30, 45, 6, 5.5 }, color = "#fff2b0" },
    { ellipse = { 52, 45, 7, 6 }, color = "#fff2b0" },
    { ellipse = { 28.6, 46, 2.2, 3.2 }, color = "#1b1820" },
    { ellipse = { 50, 46, 2.5, 3.5 }, color = "#1b1820" },
    { line = { 23, 38, 36, 42 }, width = 3.6, shade = -0.6 },
    { line = { 45, 42, 60, 37 }, width = 3.6, shade = -0.6 },
    { polygon = blob { 20, 54, 42, 59, 68, 52, 60, 75, 28, 76 }, shade = -0.85 },
    { ellipse = { 42, 71, 10, 3.4 }, color = "#d9667a" },
    { line = { 31, 56, 31, 63 }, width = 3.6 },
    { line = { 43, 57, 43, 61 }, width = 3.6 },
    { line = { 55, 55, 55, 65 }, width = 3.6 },
  },
}
