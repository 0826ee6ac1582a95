figure {
  name = "The Collector",
  color = "#5fb87f",
  icon = "wand",
  scale = 1.4,
  shapes = {
    -- Robe
    { polygon = { 36, 28, 64, 28, 86, 94, 68, 88, 58, 96, 46, 88, 32, 96, 16, 92 }, shade = -0.6 },
    { polygon = { 44, 32, 56, 32, 62, 90, 40, 90 }, shade = -0.3 },
    { polygon = { 26, 26, 50, 34, 74, 26, 66, 44, 34, 44 }, color = "#f2c85b", shade = -0.3 },
    -- Staff
    { line = { 14, 94, 14, 26 }, width = 3, color = "#6b4a30" },
    { ellipse = { 14, 22, 6, 7 }, color = "#e8e0c8" },
    { polygon = { 7, 18, 10, 2, 15, 10, 20, 2, 21, 18 }, color = "#7fffb0" },
    { line = { 36, 44, 18, 54 }, width = 7, shade = -0.5 },
    -- Head
    { polygon = { 36, 24, 34, 4, 44, 10, 50, 0, 56, 10, 66, 4, 64, 24 }, color = "#7fffb0a0" },
    { ellipse = { 49, 22, 10, 12 }, color = "#e8e0c8" },
    { ellipse = { 44, 21, 2.6, 3.4 }, color = "#1b1820" },
    { ellipse = { 53, 21, 2.6, 3.4 }, color = "#1b1820" },
    { line = { 44, 30, 53, 30 }, width = 1.5, color = "#1b1820" },
  },
}
