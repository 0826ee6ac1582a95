figure {
  name = "Mugger",
  color = "#a8604a",
  icon = "coins",
  shapes = {
    -- Legs
    { line = { 44, 66, 38, 92 }, width = 9, color = "#3a3440" },
    { line = { 57, 66, 64, 92 }, width = 9, color = "#3a3440" },
    { ellipse = { 35, 94, 8, 3 }, color = "#1b1820" },
    { ellipse = { 62, 94, 8, 3 }, color = "#1b1820" },
    -- Body
    { polygon = { 36, 36, 64, 36, 62, 70, 38, 70 } },
    { line = { 38, 66, 62, 66 }, width = 4, color = "#6b4a30" },
    { line = { 38, 42, 24, 56 }, width = 7, shade = -0.25 },
    { ellipse = { 22, 57, 4.5, 4.5 }, color = "#e8b890" },
    -- Head
    { ellipse = { 48, 24, 11, 12 }, color = "#e8b890" },
    -- Hood
    { polygon = { 35, 24, 38, 10, 52, 6, 63, 16, 62, 36, 57, 20, 40, 19 }, shade = -0.45 },
    { polygon = { 37, 27, 59, 27, 50, 40 }, shade = -0.45 },
    { ellipse = { 43, 23, 1.8, 1.5 }, color = "#1b1820" },
    { ellipse = { 51, 23, 1.8, 1.5 }, color = "#1b1820" },
    -- Club and sack
    { line = { 22, 58, 10, 30 }, width = 6, color = "#6b4a30" },
    { ellipse = { 9, 27, 7, 9 }, color = "#6b4a30", shade = -0.2 },
    { ellipse = { 76, 50, 14, 16 }, color = "#b09a6a" },
    { line = { 62, 38, 72, 36 }, width = 3, color = "#6b4a30" },
    { ellipse = { 77, 52, 4, 4 }, color = "#f2c85b" },
  },
}
