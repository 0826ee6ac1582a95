figure {
  name = "Pointy",
  color = "#c95a6a",
  icon = "swords",
  scale = 0.85,
  shapes = {
    -- Legs
    { line = { 44, 66, 38, 92 }, width = 9, color = "#3a3440" },
    { line = { 57, 66, 64, 92 }, width = 9, color = "#3a3440" },
    { ellipse = { 35, 94, 8, 3 }, color = "#1b1820" },
    { ellipse = { 62, 94, 8, 3 }, color = "#1b1820" },
    -- Body
    { polygon = { 39, 36, 61, 36, 59, 70, 41, 70 } },
    { line = { 41, 66, 59, 66 }, width = 4, color = "#6b4a30" },
    { line = { 41, 42, 24, 56 }, width = 7, shade = -0.25 },
    { ellipse = { 22, 57, 4.5, 4.5 }, color = "#e8b890" },
    -- Head
    { ellipse = { 48, 24, 11, 12 }, color = "#e8b890" },
    -- Mask
    { polygon = { 36, 18, 60, 18, 59, 28, 37, 28 }, color = "#d9453a" },
    { polygon = { 38, 16, 48, 0, 58, 16 }, shade = -0.4 },
    { ellipse = { 43, 23, 2, 1.5 }, color = "#f4f0e6" },
    { ellipse = { 52, 23, 2, 1.5 }, color = "#f4f0e6" },
    -- Knives
    { polygon = { 20, 54, 4, 38, 24, 52 }, color = "#d5dde8" },
    { line = { 60, 42, 74, 52 }, width = 6, shade = -0.25 },
    { polygon = { 74, 50, 80, 28, 79, 52 }, color = "#d5dde8" },
  },
}
