local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "looter",
  color = "#c9a45a",
  icon = "coins",
  shapes = {
    -- Sack
    { polygon = blob { 58, 30, 76, 18, 94, 32, 95, 58, 72, 62, 60, 50 } },
    { line = bend { 80, 30, 88, 40, 86, 52 }, width = 1.6, shade = -0.35 },
    { ellipse = { 78, 44, 5, 5 }, color = "#f2c85b", shade = 0.2 },
    { ellipse = { 90, 68, 2.4, 2.4 }, color = "#f2c85b" },
    { ellipse = { 86, 78, 2, 2 }, color = "#f2c85b" },
    -- Body
    { line = { 47, 64, 34, 75, 37, 90 }, width = 9, color = "#454a5e" },
    { line = { 56, 64, 63, 78, 75, 89 }, width = 9, color = "#454a5e", shade = -0.2 },
    { polygon = { 32, 85, 42, 85, 42, 95, 25, 95 }, color = "#6b4a30" },
    { polygon = { 70, 83, 80, 87, 79, 95, 66, 95 }, color = "#6b4a30", shade = -0.2 },
    { polygon = blob { 34, 32, 60, 28, 66, 48, 63, 70, 39, 70 }, color = "#5f6f5a" },
    { line = { 61, 33, 41, 58 }, width = 3, color = "#6b4a30" },
    { line = { 41, 62, 62, 62 }, width = 4, color = "#6b4a30" },
    { ellipse = { 47, 62, 2.6, 2.6 }, color = "#f2c85b" },
    -- Head
    { polygon = { 50, 28, 68, 18, 63, 27, 72, 28, 52, 35 }, color = "#b5483f" },
    { polygon = blob { 28, 12, 44, 5, 62, 6, 55, 20, 56, 36, 30, 36 }, color = "#4a5848" },
    { ellipse = { 39, 22, 9, 9 }, color = "#e0b48c", shade = -0.1 },
    { polygon = { 29, 24, 50, 23, 50, 32, 36, 39 }, color = "#b5483f" },
    { line = { 31, 19.5, 46, 19 }, width = 3.6, color = "#1b1820" },
    { ellipse = { 34, 19.6, 1.5, 1 }, color = "#ffffff" },
    { ellipse = { 42, 19.4, 1.7, 1 }, color = "#ffffff" },
    -- Dagger
    { polygon = { 20, 48, 19, 54, 8, 50, 2, 40 }, color = "#e6edf5" },
    { line = { 45, 41, 37, 54, 27, 53 }, width = 7, color = "#5f6f5a", shade = 0.15 },
    { line = { 21, 46, 19, 57 }, width = 2.4, color = "#f2c85b" },
    { ellipse = { 25, 52.5, 3.8, 3.8 }, color = "#e0b48c" },
  },
}
