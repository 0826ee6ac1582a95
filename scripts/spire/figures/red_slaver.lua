local blob = require("curves").blob

figure {
  id = "red_slaver",
  color = "#d0524a",
  icon = "link",
  scale = 1.05,
  shapes = {
    -- Net
    { polygon = { 80, 32, 97, 56, 94, 80, 80, 84, 72, 60 }, color = "#d8c8a030" },
    {
      line = { 80, 32, 97, 56, 94, 80, 80, 84, 72, 60, 80, 32, 87, 82 },
      width = 1.2,
      color = "#e8e0c8",
      shade = -0.15,
    },
    { line = { 77, 43, 95, 68, 80, 84 }, width = 1.2, color = "#e8e0c8", shade = -0.15 },
    { line = { 88, 44, 72, 60, 94, 80 }, width = 1.2, color = "#e8e0c8", shade = -0.15 },
    { line = { 97, 56, 76, 72 }, width = 1.2, color = "#e8e0c8", shade = -0.15 },
    { ellipse = { 94, 81, 2.4, 2.4 }, color = "#5c6478" },
    { ellipse = { 80, 85, 2.4, 2.4 }, color = "#5c6478" },
    -- Body
    { line = { 43, 66, 35, 78, 36, 91 }, width = 10, color = "#6b4a30", shade = -0.2 },
    { line = { 55, 66, 61, 79, 62, 91 }, width = 10, color = "#6b4a30", shade = -0.35 },
    { polygon = { 30, 87, 41, 87, 41, 95, 24, 95 }, color = "#5c6478" },
    { polygon = { 57, 87, 67, 87, 68, 95, 52, 95 }, color = "#5c6478", shade = -0.2 },
    { line = { 60, 37, 73, 43, 80, 32 }, width = 7, color = "#e0b48c", shade = -0.25 },
    { ellipse = { 80, 30, 4, 4 }, color = "#e0b48c", shade = -0.15 },
    { polygon = { 33, 31, 63, 30, 63, 55, 68, 78, 48, 74, 30, 79, 36, 55 } },
    { polygon = { 54, 30, 63, 30, 63, 55, 68, 78, 56, 76 }, shade = -0.25 },
    { line = { 37, 33, 61, 56 }, width = 3, color = "#6b4a30" },
    { line = { 36, 58, 63, 58 }, width = 5, color = "#6b4a30" },
    { ellipse = { 45, 58, 3, 3 }, color = "#f2c85b" },
    -- Head
    { polygon = { 38, 14, 29, 9, 29, 0, 34, 7, 42, 9 }, color = "#e8e0c8" },
    { polygon = { 53, 14, 63, 9, 63, 0, 58, 7, 49, 9 }, color = "#e8e0c8" },
    { polygon = blob { 34, 7, 57, 7, 58, 32, 34, 34 }, shade = -0.3 },
    { polygon = blob { 34, 16, 50, 16, 49, 31, 35, 32 }, color = "#aab4c4" },
    { ellipse = { 38, 21, 1.9, 1.4 }, color = "#1b1820" },
    { ellipse = { 45, 21, 2.1, 1.4 }, color = "#1b1820" },
    { line = { 38, 26, 38, 30, 41, 26, 41, 30, 44, 26, 44, 30 }, width = 1.2, color = "#1b1820" },
    -- Barbed blade
    { polygon = { 21, 55, 15, 57, 10, 46, 6, 47, 7, 38, 3, 37, 4, 22, 15, 37 }, color = "#e6edf5" },
    { line = { 36, 38, 31, 54, 22, 60 }, width = 7, color = "#e0b48c", shade = -0.1 },
    { line = { 13, 59, 24, 53 }, width = 2.4, color = "#f2c85b" },
    { ellipse = { 20, 60, 4, 4 }, color = "#e0b48c" },
    { ellipse = { 35, 35, 8, 6 }, color = "#5c6478" },
  },
}
