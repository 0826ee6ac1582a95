local blob = require("curves").blob

figure {
  id = "ironclad",
  color = "#c8503c",
  icon = "sword",
  scale = 1.05,
  shapes = {
    -- Cloak
    { polygon = { 42, 30, 56, 32, 48, 78, 34, 86, 29, 79, 18, 85, 17, 76, 7, 77, 22, 50 }, shade = -0.35 },
    { polygon = { 42, 32, 48, 36, 34, 86, 29, 79 }, shade = -0.5 },
    -- Legs
    { line = { 43, 62, 37, 77, 31, 90 }, width = 10, color = "#5c6478", shade = -0.25 },
    { line = { 53, 62, 62, 75, 61, 90 }, width = 10, color = "#5c6478" },
    { polygon = { 25, 88, 36, 87, 41, 95, 24, 95 }, color = "#5c6478", shade = -0.35 },
    { polygon = { 55, 87, 66, 87, 74, 95, 55, 95 }, color = "#5c6478", shade = -0.15 },
    { ellipse = { 62, 75, 6, 5 }, color = "#aab4c4" },
    { ellipse = { 37, 77, 5.5, 4.5 }, color = "#aab4c4", shade = -0.25 },
    -- Breastplate
    { polygon = blob { 33, 29, 64, 29, 66, 46, 58, 64, 38, 64, 33, 46 }, color = "#aab4c4", shade = -0.15 },
    { polygon = blob { 48, 32, 63, 32, 63, 47, 56, 56, 49, 50 }, color = "#aab4c4", shade = 0.15 },
    { polygon = { 41, 60, 57, 60, 59, 80, 50, 75, 41, 81 } },
    { line = { 39, 59, 58, 59 }, width = 4, color = "#6b4a30" },
    { ellipse = { 51, 59, 3, 3 }, color = "#f2c85b" },
    -- Helm
    { polygon = blob { 52, 11, 46, 0, 31, 2, 20, 18, 33, 13, 44, 15 } },
    { polygon = blob { 41, 7, 59, 7, 62, 20, 61, 33, 44, 33, 39, 22 }, color = "#aab4c4" },
    { polygon = { 41, 14, 47, 10, 47, 31, 42, 27 }, color = "#aab4c4", shade = -0.25 },
    { polygon = { 49, 17, 61, 17, 61, 21.5, 57.5, 21.5, 57.5, 29, 54.5, 29, 54.5, 21.5, 49, 20.5 }, color = "#1b1820" },
    { ellipse = { 53, 19.2, 1.8, 1.1 }, color = "#ffb050" },
    { ellipse = { 59, 19.2, 1.3, 1.1 }, color = "#ffb050" },
    -- Sword
    { polygon = { 67, 45, 88, 8, 96, 2, 96, 12, 75, 50 }, color = "#e6edf5" },
    { polygon = { 71, 47.5, 96, 2, 96, 12, 75, 50 }, color = "#aab4c4" },
    { line = { 71, 48, 64, 61 }, width = 3.5, color = "#6b4a30" },
    { line = { 63, 44, 79, 53 }, width = 3.5, color = "#f2c85b" },
    { ellipse = { 63.5, 62, 2.5, 2.5 }, color = "#f2c85b" },
    { line = { 39, 38, 46, 52, 64, 54 }, width = 8, color = "#5c6478" },
    { ellipse = { 67, 54.5, 4.5, 4.5 }, color = "#aab4c4", shade = 0.1 },
    { polygon = blob { 28, 31, 42, 26, 49, 36, 44, 44, 28, 44 } },
    { line = { 31, 41, 44, 41 }, width = 1.8, color = "#f2c85b" },
  },
}
