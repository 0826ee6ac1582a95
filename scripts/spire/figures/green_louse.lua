local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "green_louse",
  color = "#7fb85a",
  icon = "bug",
  scale = 0.65,
  shapes = {
    -- Legs
    { line = { 36, 76, 25, 84, 26, 94 }, width = 3, shade = -0.6 },
    { line = { 50, 80, 44, 87, 46, 95 }, width = 3, shade = -0.6 },
    { line = { 66, 80, 72, 87, 69, 95 }, width = 3, shade = -0.6 },
    { line = { 78, 76, 90, 84, 89, 94 }, width = 3, shade = -0.6 },
    -- Shell
    { ellipse = { 76, 62, 20, 21 }, shade = -0.25 },
    { ellipse = { 58, 58, 20, 25 }, shade = -0.1 },
    { ellipse = { 40, 63, 17, 21 } },
    { ellipse = { 84, 56, 4, 5 }, color = "#e8e07a" },
    { ellipse = { 64, 44, 4.5, 5 }, color = "#e8e07a" },
    { ellipse = { 67, 62, 3.5, 4.5 }, color = "#e8e07a" },
    { ellipse = { 43, 52, 4, 5 }, color = "#e8e07a" },
    { polygon = blob { 26, 76, 60, 77, 93, 73, 88, 84, 30, 86 }, shade = -0.45 },
    -- Head
    { line = bend { 18, 60, 10, 46, 14, 34 }, width = 2, shade = -0.3 },
    { line = bend { 25, 58, 23, 42, 32, 31 }, width = 2, shade = -0.3 },
    { ellipse = { 14, 33, 3, 3 }, color = "#e8e07a" },
    { ellipse = { 32, 30, 3, 3 }, color = "#e8e07a" },
    { ellipse = { 22, 70, 14, 13 }, shade = -0.4 },
    { ellipse = { 15, 67, 3.6, 4.2 }, color = "#ffd0e0" },
    { ellipse = { 26, 67, 4.4, 4.8 }, color = "#ffd0e0" },
    { ellipse = { 14, 68, 1.6, 2.4 }, color = "#1b1820" },
    { ellipse = { 24.6, 68, 2, 2.8 }, color = "#1b1820" },
    { ellipse = { 17, 78, 3.5, 2.5 }, color = "#1b1820" },
    { line = bend { 17, 78, 8, 82, 10, 88, 4, 93 }, width = 1.5, color = "#eef2e8" },
  },
}
