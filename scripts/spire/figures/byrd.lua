figure {
  name = "Byrd",
  color = "#6f8fb8",
  icon = "bird",
  scale = 0.85,
  shapes = {
    -- Wings
    { polygon = { 52, 44, 70, 8, 76, 22, 92, 12, 88, 32, 98, 34, 68, 58 }, shade = -0.35 },
    { polygon = { 44, 42, 30, 8, 26, 22, 14, 16, 22, 44 }, shade = -0.5 },
    -- Body
    { line = { 46, 66, 42, 82, 36, 84 }, width = 2.5, color = "#f2c85b" },
    { line = { 56, 66, 56, 82, 50, 85 }, width = 2.5, color = "#f2c85b" },
    { polygon = { 62, 56, 88, 70, 64, 68 }, shade = -0.2 },
    { ellipse = { 50, 54, 19, 16 } },
    { ellipse = { 44, 59, 10, 9 }, shade = 0.4 },
    -- Head
    { ellipse = { 32, 42, 11, 10 }, shade = 0.1 },
    { polygon = { 24, 38, 4, 47, 24, 48 }, color = "#f2c85b" },
    { ellipse = { 29, 40, 3, 3 }, color = "#f4f0e6" },
    { ellipse = { 28, 40, 1.5, 1.5 }, color = "#1b1820" },
    { line = { 24, 35, 34, 37 }, width = 2, color = "#1b1820" },
  },
}
