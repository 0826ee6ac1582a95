figure {
  name = "Book of Stabbing",
  color = "#8a5ab0",
  icon = "book-open",
  scale = 1.15,
  shapes = {
    -- Cover
    { polygon = { 50, 88, 6, 76, 10, 44, 50, 56 }, shade = -0.3, mirror = true },
    { polygon = { 50, 82, 11, 71, 14, 42, 50, 54 }, color = "#e8e0c8", mirror = true },
    { line = { 18, 52, 44, 61 }, width = 1.5, color = "#a09880", mirror = true },
    { line = { 17, 60, 44, 69 }, width = 1.5, color = "#a09880", mirror = true },
    { line = { 50, 54, 50, 86 }, width = 2, shade = -0.6 },
    -- Arms
    { line = { 46, 56, 34, 36, 24, 30 }, width = 5, shade = 0.1, mirror = true },
    { line = { 50, 54, 50, 28 }, width = 5, shade = 0.2 },
    -- Knives
    { polygon = { 26, 27, 4, 14, 22, 34 }, color = "#d5dde8", mirror = true },
    { polygon = { 46, 28, 50, 0, 54, 28 }, color = "#d5dde8" },
    { line = { 42, 28, 58, 28 }, width = 3, color = "#f2c85b" },
    { ellipse = { 50, 48, 7, 6 }, color = "#1b1820" },
    { ellipse = { 50, 48, 3, 4 }, color = "#d9453a" },
  },
}
