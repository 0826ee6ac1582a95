local blob = require("curves").blob

figure {
  id = "cultist",
  color = "#6f86d6",
  icon = "feather",
  shapes = {
    -- Feathered mantle
    { polygon = { 52, 30, 74, 26, 92, 16, 86, 31, 96, 30, 85, 44, 93, 47, 79, 55, 84, 62, 62, 62 }, shade = -0.45 },
    -- Robe
    { line = { 44, 86, 43, 94, 36, 95 }, width = 3, color = "#f2c85b", shade = -0.2 },
    { line = { 60, 86, 60, 94, 53, 95 }, width = 3, color = "#f2c85b", shade = -0.2 },
    { polygon = { 40, 34, 62, 32, 77, 88, 68, 84, 62, 90, 53, 85, 45, 90, 38, 85, 29, 88 } },
    { polygon = { 55, 34, 62, 32, 77, 88, 68, 84, 62, 90, 57, 87 }, shade = -0.25 },
    { line = { 36, 63, 69, 62 }, width = 2.5, color = "#f2c85b" },
    { line = { 46, 63, 44, 78 }, width = 2.5, color = "#f2c85b" },
    { polygon = { 36, 33, 66, 31, 69, 48, 61, 44, 57, 52, 51, 45, 44, 52, 41, 44, 34, 47 }, shade = -0.4 },
    -- Staff
    { line = { 18, 94, 18, 26 }, width = 3, color = "#6b4a30" },
    { ellipse = { 18, 17, 13, 13 }, color = "#b387e044" },
    {
      polygon = blob { 18, 29, 7, 24, 7, 10, 15, 4, 12, 14, 18, 22, 25, 14, 21, 4, 30, 10, 29, 24 },
      color = "#f2c85b",
    },
    { ellipse = { 18, 14, 3, 3 }, color = "#e6d0ff" },
    { line = { 41, 43, 32, 55, 23, 51 }, width = 8, shade = -0.1 },
    { ellipse = { 19, 50, 4, 4 }, color = "#e8e0c8", shade = -0.2 },
    -- Hood and mask
    { polygon = blob { 38, 12, 54, 4, 73, 2, 64, 16, 66, 36, 40, 38 }, shade = -0.15 },
    { ellipse = { 47, 23, 9.5, 10.5 }, color = "#1b1820" },
    { polygon = blob { 38, 15, 52, 14, 54, 29, 40, 31 }, color = "#e8e0c8" },
    { polygon = { 41, 20, 44, 30, 28, 36, 32, 26 }, color = "#e8e0c8", shade = -0.12 },
    { ellipse = { 46, 21, 3, 3 }, color = "#1b1820" },
    { ellipse = { 45.6, 21, 1.4, 1.4 }, color = "#ff7a60" },
  },
}
