figure {
  name = "Bonecaller",
  color = "#a85fb8",
  icon = "wand-sparkles",
  scale = 1.05,
  shapes = {
    -- Robe
    { polygon = { 34, 34, 62, 34, 74, 94, 62, 90, 54, 95, 44, 90, 34, 95, 22, 92 }, shade = -0.3 },
    { polygon = { 42, 38, 54, 38, 58, 91, 38, 91 }, shade = 0.05 },
    { line = { 32, 62, 64, 62 }, width = 3, color = "#f2c85b" },
    { ellipse = { 48, 63, 4, 4 }, color = "#e8e0c8" },
    { polygon = { 36, 36, 20, 48, 12, 46, 16, 68, 33, 56 }, shade = -0.1 },
    { line = { 13, 47, 8, 38 }, width = 4, color = "#e8e0c8" },
    { ellipse = { 9, 30, 5, 7 }, color = "#7dffb0" },
    { polygon = { 60, 36, 80, 48, 76, 66, 63, 56 }, shade = -0.1 },
    { polygon = { 38, 40, 22, 24, 42, 30 }, color = "#e8e0c8" },
    { polygon = { 58, 40, 72, 24, 54, 30 }, color = "#e8e0c8" },
    -- Staff
    { line = { 84, 94, 84, 24 }, width = 4, color = "#9a6b3c" },
    { ellipse = { 84, 16, 14, 14 }, color = "#7dffb040" },
    { ellipse = { 84, 16, 7, 7 }, color = "#7dffb0" },
    { line = { 77, 10, 76, 20, 84, 26, 92, 20, 91, 10 }, width = 2.5, color = "#e8e0c8" },
    { ellipse = { 83, 52, 4, 4 }, color = "#e8e0c8" },
    -- Head
    { polygon = { 33, 34, 34, 16, 48, 1, 62, 16, 63, 34, 48, 43 }, shade = -0.05 },
    { ellipse = { 48, 25, 11, 13 }, color = "#1b1820" },
    { ellipse = { 48, 24, 8.5, 8.5 }, color = "#e8e0c8" },
    { polygon = { 43, 29, 53, 29, 52, 37, 44, 37 }, color = "#e8e0c8" },
    { ellipse = { 44, 24, 3, 3 }, color = "#1b1820" },
    { ellipse = { 52, 24, 3, 3 }, color = "#1b1820" },
    { ellipse = { 44, 24, 1.4, 1.4 }, color = "#7dffb0" },
    { ellipse = { 52, 24, 1.4, 1.4 }, color = "#7dffb0" },
  },
}
