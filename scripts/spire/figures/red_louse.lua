local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "red_louse",
  color = "#d9604f",
  icon = "bug",
  scale = 0.65,
  shapes = {
    -- Legs
    { line = { 36, 78, 27, 86, 27, 94 }, width = 3.5, shade = -0.6 },
    { line = { 50, 80, 45, 88, 47, 95 }, width = 3.5, shade = -0.6 },
    { line = { 66, 80, 70, 88, 67, 95 }, width = 3.5, shade = -0.6 },
    { line = { 78, 78, 87, 86, 86, 94 }, width = 3.5, shade = -0.6 },
    -- Shell
    { polygon = { 36, 44, 42, 22, 52, 40, 62, 22, 68, 42, 82, 31, 81, 52, 95, 48, 89, 66 }, color = "#e8e0c8" },
    { polygon = blob { 22, 84, 24, 44, 56, 32, 88, 46, 98, 84, 60, 86 } },
    { polygon = blob { 24, 76, 60, 78, 95, 74, 94, 84, 26, 86 }, shade = -0.35 },
    { line = bend { 42, 40, 50, 58, 46, 79 }, width = 2.2, shade = -0.4 },
    { line = bend { 59, 38, 67, 58, 63, 79 }, width = 2.2, shade = -0.4 },
    { line = bend { 75, 44, 82, 60, 80, 78 }, width = 2.2, shade = -0.4 },
    { ellipse = { 36, 52, 3, 6 }, shade = 0.4 },
    { ellipse = { 56, 48, 3, 5 }, shade = 0.35 },
    -- Head
    { line = bend { 20, 60, 16, 44, 6, 40 }, width = 2, shade = -0.4 },
    { line = bend { 25, 58, 26, 42, 19, 33 }, width = 2, shade = -0.4 },
    { polygon = { 12, 74, 3, 80, 9, 90, 10, 82, 18, 80 }, color = "#e8e0c8" },
    { polygon = { 20, 80, 16, 92, 27, 82 }, color = "#e8e0c8" },
    { ellipse = { 22, 70, 14, 13 }, shade = -0.45 },
    { ellipse = { 15, 68, 3.6, 4.2 }, color = "#fff2b0" },
    { ellipse = { 26, 68, 4.4, 4.8 }, color = "#fff2b0" },
    { ellipse = { 14, 69, 1.6, 2.4 }, color = "#1b1820" },
    { ellipse = { 24.6, 69, 2, 2.8 }, color = "#1b1820" },
  },
}
