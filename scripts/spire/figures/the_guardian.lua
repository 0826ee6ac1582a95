local bend = require("curves").bend

figure {
  id = "the_guardian",
  color = "#d9a04f",
  icon = "shield-half",
  scale = 1.6,
  shapes = {
    -- Back and far arm
    { polygon = { 30, 24, 32, 7, 44, 16, 54, 1, 62, 16, 77, 7, 77, 25, 94, 22, 86, 40 }, color = "#aab4c4" },
    { line = { 66, 66, 73, 78, 70, 89 }, width = 11, color = "#5c6478", shade = -0.25 },
    { polygon = { 61, 86, 79, 86, 82, 95, 57, 95 }, shade = -0.4 },
    { line = { 44, 66, 39, 78, 42, 89 }, width = 11, color = "#5c6478" },
    { polygon = { 33, 86, 50, 86, 51, 95, 28, 95 }, shade = -0.25 },
    { line = { 28, 38, 14, 50, 13, 62 }, width = 9, color = "#5c6478", shade = -0.1 },
    { polygon = { 3, 60, 22, 58, 25, 76, 19, 83, 5, 82, 1, 75 }, shade = -0.2 },
    { line = { 8, 75, 9, 82, 14, 82, 14, 75 }, width = 1.5, shade = -0.55 },
    -- Hull
    { ellipse = { 55, 43, 32, 29 }, shade = -0.3 },
    { ellipse = { 52, 40, 28, 25 } },
    { line = bend { 48, 16, 62, 28, 64, 48, 58, 65 }, width = 1.8, shade = -0.45 },
    { line = bend { 62, 18, 75, 30, 77, 46 }, width = 1.8, shade = -0.45 },
    { ellipse = { 42, 22, 6, 2.4 }, shade = 0.45 },
    { polygon = { 38, 62, 70, 62, 66, 73, 42, 73 }, color = "#5c6478" },
    { ellipse = { 48, 56, 8, 8 }, shade = -0.55 },
    { ellipse = { 48, 56, 5.4, 5.4 }, color = "#6fe0f0" },
    { ellipse = { 47, 55, 2.4, 2.4 }, color = "#ffffff" },
    -- Head
    { polygon = { 19, 31, 28, 24, 44, 26, 47, 38, 40, 47, 24, 46 }, color = "#5c6478" },
    { polygon = { 19, 31, 28, 24, 44, 26, 45, 31 }, color = "#aab4c4" },
    { polygon = { 22, 34, 41, 35, 39, 39.5, 23, 38.5 }, color = "#6fe0f0" },
    { line = { 27, 43, 36, 43.5 }, width = 1.2, color = "#1b1820" },
    -- Near arm
    { line = { 77, 42, 88, 54, 85, 65 }, width = 10, color = "#5c6478" },
    { ellipse = { 77, 39, 11, 10 }, shade = 0.1 },
    { ellipse = { 77, 39, 4, 4 }, color = "#5c6478" },
    { polygon = { 75, 62, 95, 62, 98, 78, 92, 86, 77, 85, 72, 77 }, shade = -0.05 },
    { line = { 76, 66, 95, 66 }, width = 3, shade = -0.4 },
    { line = { 80, 78, 81, 85, 87, 85, 87, 78 }, width = 1.5, shade = -0.55 },
  },
}
