local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "lagavulin",
  color = "#6f9aa8",
  icon = "shell",
  scale = 1.3,
  shapes = {
    -- Legs
    { polygon = { 56, 76, 68, 80, 72, 95, 64, 86, 54, 84 }, color = "#a86a5a", shade = -0.25 },
    { polygon = { 70, 74, 86, 78, 93, 95, 81, 85, 68, 82 }, color = "#a86a5a", shade = -0.25 },
    { polygon = { 42, 78, 52, 80, 50, 95, 45, 87 }, color = "#a86a5a" },
    -- Shell
    {
      polygon = { 34, 30, 33, 13, 47, 22, 58, 4, 66, 21, 84, 13, 82, 32, 98, 35, 89, 50 },
      color = "#e8e0c8",
      shade = -0.2,
    },
    { polygon = blob { 18, 78, 22, 34, 56, 14, 90, 30, 98, 76, 60, 86 }, shade = -0.25 },
    { polygon = blob { 26, 62, 28, 36, 56, 19, 84, 33, 88, 64, 62, 76 } },
    {
      line = bend { 46, 24, 74, 24, 86, 50, 72, 68, 52, 60, 52, 40, 68, 36, 74, 50, 66, 56, 62, 48 },
      width = 3,
      shade = -0.45,
    },
    { ellipse = { 38, 36, 4, 2.4 }, shade = 0.4 },
    { ellipse = { 84, 72, 3, 2.6 }, color = "#e8e0c8", shade = -0.15 },
    { ellipse = { 76, 77, 2.2, 2 }, color = "#e8e0c8", shade = -0.15 },
    -- Face
    { ellipse = { 32, 66, 19, 17 }, shade = 0.2 },
    { ellipse = { 31, 67, 15.5, 13.5 }, color = "#1b1820" },
    { polygon = { 19, 62, 28, 65, 26, 68, 20, 67 }, color = "#8ff0e8" },
    { polygon = { 33, 65, 43, 61, 42, 67, 35, 68 }, color = "#8ff0e8" },
    { line = bend { 26, 74, 24, 80, 27, 86 }, width = 2.4, color = "#a86a5a" },
    { line = bend { 32, 74, 34, 81, 31, 87 }, width = 2.4, color = "#a86a5a" },
    -- Claws
    { polygon = blob { 22, 76, 14, 64, 2, 68, 0, 82, 8, 76, 10, 82, 4, 90, 18, 90 }, color = "#c47f68" },
    { polygon = blob { 54, 78, 46, 76, 34, 82, 30, 92, 40, 87, 42, 90, 38, 97, 54, 93 }, color = "#c47f68" },
  },
}
