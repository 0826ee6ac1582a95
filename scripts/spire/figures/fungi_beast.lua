local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "fungi_beast",
  color = "#c77fb0",
  icon = "sprout",
  scale = 0.85,
  shapes = {
    -- Beast
    { line = bend { 82, 76, 97, 76, 97, 58 }, width = 3, color = "#c99a8a" },
    { line = { 40, 78, 36, 92, 30, 93 }, width = 7, color = "#6b5a58" },
    { line = { 72, 76, 78, 85, 72, 93, 67, 93 }, width = 8, color = "#6b5a58" },
    { ellipse = { 57, 71, 30, 17 }, color = "#8a7670" },
    { line = { 48, 78, 49, 93, 43, 94 }, width = 7, color = "#8a7670" },
    { polygon = blob { 0, 76, 18, 56, 40, 56, 42, 82, 18, 84 }, color = "#9a867e" },
    { ellipse = { 35, 56, 6, 8 }, color = "#9a867e" },
    { ellipse = { 35, 56, 3, 5 }, color = "#c99a8a" },
    { ellipse = { 5, 74, 3, 2.6 }, color = "#e0909a" },
    { polygon = { 10, 80, 12, 88, 15, 81, 18, 87, 20, 82 }, color = "#e8e0c8" },
    { ellipse = { 21, 68, 3.6, 3.2 }, color = "#d8f07a" },
    { ellipse = { 20.4, 68, 1.2, 2 }, color = "#1b1820" },
    -- Mushrooms
    { line = { 76, 60, 81, 48 }, width = 5, color = "#e8e0c8", shade = -0.15 },
    { polygon = blob { 68, 47, 78, 34, 92, 39, 97, 55 }, shade = -0.2 },
    { ellipse = { 84, 43, 2.4, 1.8 }, color = "#e8e0c8" },
    { line = { 56, 58, 54, 36 }, width = 8, color = "#e8e0c8" },
    { ellipse = { 54, 38, 20, 4 }, shade = -0.5 },
    { polygon = blob { 28, 39, 36, 17, 56, 11, 72, 18, 80, 39 } },
    { ellipse = { 45, 24, 4.4, 3.2 }, color = "#e8e0c8" },
    { ellipse = { 62, 22, 3.2, 2.6 }, color = "#e8e0c8" },
    { ellipse = { 56, 32, 3.6, 2.4 }, color = "#e8e0c8" },
    { ellipse = { 69, 31, 2.2, 2 }, color = "#e8e0c8" },
    { line = { 24, 60, 22, 51 }, width = 3, color = "#e8e0c8" },
    { polygon = blob { 12, 54, 18, 43, 26, 43, 32, 51 }, shade = 0.15 },
    -- Spores
    { ellipse = { 22, 30, 2.4, 2.4 }, color = "#d8f07a99" },
    { ellipse = { 84, 22, 2, 2 }, color = "#d8f07a99" },
    { ellipse = { 30, 13, 1.6, 1.6 }, color = "#d8f07a99" },
  },
}
