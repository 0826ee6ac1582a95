figure {
  name = "Reptomancer",
  color = "#4fa86a",
  icon = "wand-sparkles",
  scale = 1.2,
  shapes = {
    -- Snakes
    { line = { 42, 36, 22, 30, 18, 14 }, width = 4, shade = 0.2, mirror = true },
    { ellipse = { 16, 11, 6, 4 }, shade = 0.2, mirror = true },
    { ellipse = { 14, 10, 1.2, 1.2 }, color = "#d9453a", mirror = true },
    -- Robe
    { polygon = { 40, 32, 60, 32, 62, 56, 78, 94, 22, 94, 38, 56 }, shade = -0.45 },
    { polygon = { 46, 34, 54, 34, 58, 94, 42, 94 }, color = "#f2c85b", shade = -0.2 },
    { line = { 40, 40, 24, 54 }, width = 5, shade = 0.1, mirror = true },
    { ellipse = { 21, 55, 5, 5 }, color = "#b0ffb080", mirror = true },
    -- Head
    { polygon = { 34, 32, 34, 12, 50, 2, 66, 12, 66, 32, 50, 38 }, shade = -0.2 },
    { ellipse = { 50, 21, 8, 10 }, shade = 0.4 },
    { ellipse = { 46, 20, 2.2, 1.5 }, color = "#d9453a", mirror = true },
    { ellipse = { 50, 9, 3, 3 }, color = "#f2c85b" },
  },
}
