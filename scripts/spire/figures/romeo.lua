figure {
  name = "Romeo",
  color = "#d0506a",
  icon = "venetian-mask",
  shapes = {
    -- Legs
    { line = { 44, 66, 38, 92 }, width = 9, color = "#3a3440" },
    { line = { 57, 66, 64, 92 }, width = 9, color = "#3a3440" },
    { ellipse = { 35, 94, 8, 3 }, color = "#1b1820" },
    { ellipse = { 62, 94, 8, 3 }, color = "#1b1820" },
    -- Body
    { polygon = { 38, 36, 62, 36, 60, 70, 40, 70 } },
    { line = { 40, 66, 60, 66 }, width = 4, color = "#6b4a30" },
    { line = { 40, 42, 24, 56 }, width = 7, shade = -0.25 },
    { ellipse = { 22, 57, 4.5, 4.5 }, color = "#e8b890" },
    -- Head
    { ellipse = { 48, 24, 11, 12 }, color = "#e8b890" },
    -- Hat and mask
    { polygon = { 36, 19, 60, 19, 59, 27, 37, 27 }, color = "#d9453a" },
    { ellipse = { 48, 14, 19, 4 }, color = "#1b1820" },
    { ellipse = { 49, 10, 10, 6 }, color = "#1b1820" },
    { line = { 56, 9, 70, 2, 78, 8 }, width = 3, color = "#f4f0e6" },
    { ellipse = { 43, 23, 2, 1.5 }, color = "#f4f0e6" },
    { ellipse = { 52, 23, 2, 1.5 }, color = "#f4f0e6" },
    { line = { 42, 31, 52, 30 }, width = 1.5, color = "#1b1820" },
    -- Cape and sword
    { polygon = { 60, 36, 84, 80, 62, 74 }, shade = -0.5 },
    { line = { 22, 57, 4, 14 }, width = 2.5, color = "#d5dde8" },
    { line = { 16, 55, 27, 51 }, width = 3, color = "#f2c85b" },
  },
}
