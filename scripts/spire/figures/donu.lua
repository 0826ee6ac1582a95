figure {
  name = "Donu",
  color = "#d9b05a",
  icon = "torus",
  scale = 1.3,
  shapes = {
    -- Legs
    { polygon = { 28, 76, 42, 76, 40, 95, 26, 95 }, shade = -0.45, mirror = true },
    -- Ring
    { ellipse = { 50, 45, 41, 41 }, shade = -0.25 },
    { ellipse = { 47, 42, 35, 35 }, shade = 0.1 },
    { line = { 22, 34, 30, 20, 46, 13 }, width = 3, shade = 0.5 },
    { ellipse = { 49, 45, 17, 17 }, color = "#1b1820" },
    { ellipse = { 49, 45, 8, 8 }, color = "#ffb03a" },
    { ellipse = { 49, 45, 4, 4 }, color = "#ffe24a" },
  },
}
