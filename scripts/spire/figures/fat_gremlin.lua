local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "fat_gremlin",
  color = "#8fb07a",
  icon = "drumstick",
  scale = 0.75,
  shapes = {
    -- Body
    { ellipse = { 41, 92, 9, 4 }, shade = -0.3 },
    { ellipse = { 68, 92, 9, 4 }, shade = -0.35 },
    { line = { 74, 52, 86, 64, 85, 73 }, width = 8, shade = -0.3 },
    { ellipse = { 55, 66, 28, 26 }, shade = -0.1 },
    { ellipse = { 49, 67, 19, 17 }, shade = 0.3 },
    { ellipse = { 46, 72, 1.4, 1.8 }, shade = -0.4 },
    { polygon = blob { 27, 76, 54, 84, 83, 74, 76, 92, 36, 92 }, color = "#6b4a30" },
    -- Club
    { polygon = blob { 17, 72, 6, 30, 8, 16, 22, 15, 25, 30, 22, 72 }, color = "#6b4a30", shade = 0.1 },
    { polygon = { 8, 26, 1, 23, 7, 33 }, color = "#e8e0c8" },
    { polygon = { 23, 22, 30, 19, 24, 30 }, color = "#e8e0c8" },
    { line = { 35, 52, 27, 62, 21, 61 }, width = 8 },
    { ellipse = { 19, 60, 5.5, 5.5 }, shade = 0.1 },
    -- Head
    { polygon = { 62, 28, 82, 30, 77, 40, 64, 40 }, shade = -0.2 },
    { polygon = { 38, 28, 26, 33, 36, 39 }, shade = -0.2 },
    { polygon = blob { 36, 16, 62, 16, 72, 48, 50, 53, 28, 48 } },
    { line = bend { 50, 19, 52, 10, 58, 9 }, width = 1.6, shade = -0.5 },
    { ellipse = { 40, 31, 3.4, 3 }, color = "#fff2b0" },
    { ellipse = { 54, 31, 3.8, 3 }, color = "#fff2b0" },
    { ellipse = { 39, 32, 1.4, 1.6 }, color = "#1b1820" },
    { ellipse = { 53, 32, 1.4, 1.6 }, color = "#1b1820" },
    { line = { 36, 28.5, 58, 28.5 }, width = 2, shade = -0.35 },
    { ellipse = { 45, 36, 4.5, 3.2 }, shade = -0.2 },
    { line = bend { 36, 44, 46, 42, 58, 44 }, width = 2, color = "#1b1820" },
    { polygon = { 38, 44, 39, 38, 42, 43 }, color = "#e8e0c8" },
    { polygon = { 52, 43, 55, 37, 56, 44 }, color = "#e8e0c8" },
  },
}
