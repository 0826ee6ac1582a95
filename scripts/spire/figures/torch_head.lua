figure {
  name = "Torch Head",
  color = "#6fd9a0",
  icon = "flame",
  scale = 0.85,
  shapes = {
    -- Body
    { line = { 44, 70, 34, 92 }, width = 7, color = "#4a4a50" },
    { line = { 56, 70, 66, 92 }, width = 7, color = "#4a4a50" },
    { polygon = { 36, 44, 62, 42, 64, 74, 38, 74 }, color = "#5a5a62" },
    { line = { 38, 50, 20, 62 }, width = 6, color = "#4a4a50" },
    { line = { 62, 48, 76, 62 }, width = 6, color = "#4a4a50" },
    -- Flame
    { polygon = { 33, 36, 34, 14, 42, 22, 50, 0, 56, 18, 66, 10, 64, 36, 49, 46 } },
    { polygon = { 41, 36, 50, 16, 58, 36, 49, 42 }, shade = 0.6 },
    { ellipse = { 44, 33, 2.4, 3 }, color = "#1b1820" },
    { ellipse = { 53, 33, 2.4, 3 }, color = "#1b1820" },
  },
}
