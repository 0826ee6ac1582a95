figure {
  name = "Taskmaster",
  color = "#b08a5a",
  icon = "cable",
  scale = 1.05,
  shapes = {
    -- Legs
    { line = { 44, 66, 38, 92 }, width = 9, color = "#3a3440" },
    { line = { 57, 66, 64, 92 }, width = 9, color = "#3a3440" },
    { ellipse = { 35, 94, 8, 3 }, color = "#1b1820" },
    { ellipse = { 62, 94, 8, 3 }, color = "#1b1820" },
    -- Body
    { polygon = { 34, 36, 66, 36, 64, 70, 36, 70 } },
    { line = { 36, 66, 64, 66 }, width = 4, color = "#6b4a30" },
    { line = { 36, 42, 24, 56 }, width = 7, shade = -0.25 },
    { ellipse = { 22, 57, 4.5, 4.5 }, color = "#e8b890" },
    -- Head
    { ellipse = { 48, 24, 11, 12 }, color = "#e8b890" },
    -- Helm
    { polygon = { 36, 26, 37, 12, 48, 7, 59, 12, 60, 26 }, color = "#d5dde8", shade = -0.4 },
    { line = { 39, 22, 56, 22 }, width = 3, color = "#1b1820" },
    { polygon = { 38, 12, 30, 2, 42, 9 }, color = "#e8e0c8" },
    { polygon = { 58, 12, 66, 2, 54, 9 }, color = "#e8e0c8" },
    { line = { 38, 38, 62, 64 }, width = 4, color = "#1b1820" },
    -- Whip
    { line = { 22, 58, 16, 46 }, width = 4, color = "#1b1820" },
    { line = { 16, 46, 6, 30, 10, 12, 24, 6, 28, 14 }, width = 2, color = "#6b4a30", shade = 0.3 },
  },
}
