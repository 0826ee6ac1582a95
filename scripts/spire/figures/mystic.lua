figure {
  name = "Mystic",
  color = "#7fc9a8",
  icon = "heart-pulse",
  shapes = {
    -- Robe
    { polygon = { 40, 34, 60, 34, 74, 94, 26, 94 }, color = "#f4f0e6", shade = -0.1 },
    { polygon = { 46, 36, 54, 36, 58, 94, 42, 94 } },
    { line = { 42, 42, 26, 54 }, width = 7, color = "#f4f0e6", shade = -0.2 },
    -- Staff
    { line = { 22, 94, 22, 24 }, width = 3, color = "#6b4a30" },
    { ellipse = { 22, 16, 12, 12 }, color = "#7fffc040" },
    { ellipse = { 22, 16, 6, 6 }, shade = 0.4 },
    { line = { 14, 22, 22, 26, 30, 22 }, width = 2, color = "#f2c85b" },
    -- Hood
    { polygon = { 36, 36, 38, 14, 50, 4, 62, 14, 64, 36 }, shade = -0.25 },
    { ellipse = { 48, 24, 8, 10 }, color = "#1b1820" },
    { ellipse = { 45, 23, 1.8, 1.8 }, shade = 0.6 },
    { ellipse = { 51, 23, 1.8, 1.8 }, shade = 0.6 },
  },
}
