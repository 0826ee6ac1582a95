figure {
  name = "Gloomwing",
  color = "#9a7ad8",
  icon = "bird",
  scale = 0.92,
  shapes = {
    -- Wings
    { polygon = { 46, 40, 22, 10, 3, 20, 6, 48, 44, 56 }, shade = -0.25, mirror = true },
    { polygon = { 45, 54, 14, 56, 16, 78, 32, 82, 46, 66 }, shade = -0.45, mirror = true },
    { ellipse = { 21, 32, 8, 9 }, shade = 0.4, mirror = true },
    { ellipse = { 21, 32, 4, 5 }, color = "#1b1820", mirror = true },
    { ellipse = { 28, 68, 4, 4 }, shade = 0.3, mirror = true },
    -- Body
    { ellipse = { 50, 60, 8, 20 }, shade = -0.1 },
    { line = { 43, 60, 57, 60 }, width = 2, shade = -0.5 },
    { line = { 44, 68, 56, 68 }, width = 2, shade = -0.5 },
    { ellipse = { 50, 40, 12, 10 }, shade = 0.5 },
    -- Head
    { line = { 46, 24, 38, 8, 32, 8 }, width = 2, shade = 0.5, mirror = true },
    { ellipse = { 50, 29, 9, 8 } },
    { ellipse = { 45, 28, 3.4, 4 }, color = "#ff6a8a", mirror = true },
  },
}
