local bend = require("curves").bend

figure {
  id = "gremlin_wizard",
  color = "#a47fe0",
  icon = "wand-sparkles",
  scale = 0.78,
  shapes = {
    -- Robe
    { polygon = { 44, 52, 64, 52, 80, 94, 32, 94 } },
    { polygon = { 57, 52, 64, 52, 80, 94, 63, 94 }, shade = -0.25 },
    { line = { 34, 92, 78, 92 }, width = 3, color = "#f2c85b" },
    -- Staff
    { line = { 19, 94, 18, 32 }, width = 3, color = "#6b4a30" },
    { ellipse = { 18, 23, 15, 15 }, color = "#8fe8ff40" },
    { ellipse = { 18, 23, 8, 8 }, color = "#6fd0f0" },
    { ellipse = { 16, 21, 3.6, 3.6 }, color = "#ffffff" },
    { line = bend { 9, 26, 12, 34, 24, 34, 27, 26 }, width = 2.4, color = "#6b4a30" },
    { line = { 47, 62, 35, 69, 25, 63 }, width = 8, shade = -0.1 },
    { ellipse = { 20, 62, 4.2, 4.2 }, color = "#9fc08a" },
    -- Head
    { polygon = { 64, 42, 89, 40, 79, 51, 64, 53 }, color = "#9fc08a", shade = -0.15 },
    { ellipse = { 52, 46, 16, 13 }, color = "#9fc08a" },
    { polygon = { 41, 53, 61, 53, 54, 68, 46, 77, 45, 65 }, color = "#efe6d8" },
    { polygon = { 42, 45, 29, 53, 43, 53 }, color = "#9fc08a", shade = 0.1 },
    { ellipse = { 44, 44, 2.8, 2.6 }, color = "#fff2b0" },
    { ellipse = { 55, 44, 3.4, 2.8 }, color = "#fff2b0" },
    { ellipse = { 43.2, 44.4, 1.2, 1.6 }, color = "#1b1820" },
    { ellipse = { 54, 44.4, 1.3, 1.8 }, color = "#1b1820" },
    { polygon = { 38, 35, 49, 12, 62, 3, 80, 11, 65, 13, 68, 35 }, shade = -0.15 },
    { ellipse = { 53, 35, 24, 4.5 }, shade = -0.35 },
    { polygon = { 55, 16, 56.6, 20.4, 61, 22, 56.6, 23.6, 55, 28, 53.4, 23.6, 49, 22, 53.4, 20.4 }, color = "#f2c85b" },
  },
}
