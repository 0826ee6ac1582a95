local bend = require("curves").bend

figure {
  id = "blue_slaver",
  color = "#5a8fd9",
  icon = "anchor",
  scale = 1.05,
  shapes = {
    -- Body
    { line = { 50, 66, 42, 78, 42, 91 }, width = 9, color = "#5c6478", shade = -0.2 },
    { line = { 62, 66, 69, 79, 72, 91 }, width = 9, color = "#5c6478", shade = -0.35 },
    { polygon = { 37, 87, 47, 87, 47, 95, 31, 95 }, color = "#6b4a30" },
    { polygon = { 67, 87, 77, 87, 78, 95, 63, 95 }, color = "#6b4a30", shade = -0.2 },
    { polygon = { 42, 30, 68, 30, 72, 54, 78, 80, 58, 76, 37, 80, 43, 54 } },
    { polygon = { 60, 30, 68, 30, 72, 54, 78, 80, 62, 77 }, shade = -0.25 },
    { line = { 42, 57, 72, 57 }, width = 5, color = "#6b4a30" },
    { line = bend { 64, 58, 66, 72, 76, 70, 72, 58 }, width = 1.8, color = "#aab4c4" },
    -- Head
    { polygon = { 60, 14, 74, 24, 77, 40, 62, 30 }, shade = -0.35 },
    { ellipse = { 52, 21, 11, 12 }, shade = -0.2 },
    { polygon = { 41, 18, 55, 18, 54, 24, 41, 24 }, color = "#1b1820" },
    { ellipse = { 44, 21, 1.6, 1.2 }, color = "#fff2b0" },
    { ellipse = { 51, 21, 1.8, 1.2 }, color = "#fff2b0" },
    { polygon = { 35, 17, 45, 9, 53, 0, 60, 9, 69, 17 }, color = "#aab4c4", shade = -0.1 },
    { line = { 36, 17, 68, 17 }, width = 2, color = "#f2c85b" },
    -- Hooked spear
    { line = { 92, 66, 20, 42 }, width = 3, color = "#6b4a30", shade = 0.15 },
    { polygon = { 22, 39, 20, 46, 10, 43, 1, 35, 12, 36 }, color = "#e6edf5" },
    { line = bend { 22, 43, 26, 30, 15, 26 }, width = 2.6, color = "#aab4c4" },
    { line = { 45, 36, 39, 47 }, width = 7, shade = -0.1 },
    { ellipse = { 37, 48, 4, 4 }, color = "#e0b48c" },
    { line = { 66, 36, 76, 47, 67, 56 }, width = 8, shade = 0.1 },
    { ellipse = { 65, 57, 4, 4 }, color = "#e0b48c" },
    { ellipse = { 67, 34, 8, 6 }, color = "#aab4c4", shade = -0.1 },
  },
}
