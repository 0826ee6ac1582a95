local blob = require("curves").blob

figure {
  id = "shield_gremlin",
  color = "#6fb0c4",
  icon = "shield",
  scale = 0.7,
  shapes = {
    -- Body
    { line = { 54, 76, 50, 92, 44, 93 }, width = 7, shade = -0.2 },
    { line = { 66, 76, 76, 85, 78, 93, 72, 93 }, width = 7, shade = -0.3 },
    { ellipse = { 60, 65, 15, 17 }, color = "#6b4a30" },
    { line = { 66, 56, 77, 66, 70, 72 }, width = 6, shade = -0.15 },
    -- Head
    { polygon = { 66, 34, 93, 26, 84, 42, 66, 46 }, shade = -0.15 },
    { polygon = { 71, 37, 86, 31, 81, 40 }, shade = -0.45 },
    { ellipse = { 54, 39, 18, 16 } },
    { polygon = blob { 33, 34, 37, 13, 68, 11, 75, 33 }, color = "#aab4c4", shade = -0.1 },
    { polygon = { 50, 15, 53, 3, 57, 15 }, color = "#aab4c4" },
    { line = { 34, 31, 74, 30 }, width = 3.5, color = "#5c6478" },
    { ellipse = { 46, 38, 3.8, 3.8 }, color = "#fff2b0" },
    { ellipse = { 59, 38, 4.4, 4.2 }, color = "#fff2b0" },
    { ellipse = { 44.6, 38, 1.7, 2.2 }, color = "#1b1820" },
    { ellipse = { 57.4, 38, 1.8, 2.4 }, color = "#1b1820" },
    { line = { 51, 49, 60, 48 }, width = 2, color = "#1b1820" },
    -- Shield
    { polygon = { 8, 42, 29, 35, 50, 42, 49, 74, 29, 96, 9, 74 }, color = "#aab4c4" },
    { polygon = { 12, 45, 29, 39.5, 46, 45, 45, 72, 29, 90, 13, 72 }, color = "#3f6a9a" },
    { polygon = { 29, 39.5, 46, 45, 45, 72, 29, 90 }, color = "#3f6a9a", shade = -0.25 },
    { line = { 29, 46, 29, 81 }, width = 3, color = "#f2c85b" },
    { line = { 17, 60, 41, 60 }, width = 3, color = "#f2c85b" },
    { ellipse = { 29, 60, 6, 6 }, color = "#f2c85b", shade = 0.2 },
  },
}
