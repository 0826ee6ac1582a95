figure {
  name = "Deca",
  color = "#a8b8c9",
  icon = "octagon",
  scale = 1.3,
  shapes = {
    -- Legs
    { polygon = { 28, 76, 42, 76, 40, 95, 26, 95 }, shade = -0.45, mirror = true },
    -- Body
    { polygon = { 50, 4, 74, 12, 90, 33, 90, 57, 74, 78, 50, 86, 26, 78, 10, 57, 10, 33, 26, 12 }, shade = -0.25 },
    { polygon = { 50, 16, 68, 22, 78, 36, 78, 54, 68, 68, 50, 74, 32, 68, 22, 54, 22, 36, 32, 22 }, shade = 0.1 },
    { line = { 26, 12, 32, 22 }, width = 2, shade = -0.5, mirror = true },
    { line = { 10, 57, 22, 54 }, width = 2, shade = -0.5, mirror = true },
    -- Eye
    { polygon = { 36, 32, 62, 32, 62, 58, 36, 58 }, color = "#1b1820" },
    { polygon = { 42, 38, 55, 38, 55, 52, 42, 52 }, color = "#8fe0ff" },
  },
}
