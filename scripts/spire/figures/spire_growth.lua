figure {
  name = "Spire Growth",
  color = "#7a6fc0",
  icon = "worm",
  scale = 1.3,
  shapes = {
    -- Coils
    { ellipse = { 56, 86, 38, 10 }, shade = -0.5 },
    { ellipse = { 58, 74, 30, 10 }, shade = -0.3 },
    { line = { 84, 82, 94, 62, 86, 44 }, width = 7, shade = -0.4 },
    { line = { 24, 84, 8, 70, 12, 56 }, width = 6, shade = -0.4 },
    -- Trunk
    { line = { 58, 72, 66, 48, 56, 28, 40, 24 }, width = 20 },
    { line = { 56, 60, 72, 62 }, width = 3, shade = 0.35 },
    { line = { 56, 44, 72, 42 }, width = 3, shade = 0.35 },
    { polygon = { 60, 16, 74, 8, 72, 28 }, color = "#d07ab0" },
    -- Mouth
    { ellipse = { 32, 26, 18, 17 }, shade = 0.1 },
    { ellipse = { 27, 27, 11, 12 }, color = "#1b1820" },
    { polygon = { 20, 18, 26, 25, 29, 16 }, color = "#f4f0e6" },
    { polygon = { 19, 35, 26, 29, 29, 38 }, color = "#f4f0e6" },
    { polygon = { 37, 22, 30, 27, 37, 32 }, color = "#f4f0e6" },
  },
}
