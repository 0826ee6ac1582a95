figure {
  name = "Orb Walker",
  color = "#d98a4a",
  icon = "radar",
  scale = 1.1,
  shapes = {
    -- Legs
    { line = { 36, 52, 14, 58, 8, 94 }, width = 4, color = "#6a6a74", mirror = true },
    { line = { 44, 58, 30, 72, 32, 94 }, width = 4, color = "#85858f", mirror = true },
    { ellipse = { 14, 58, 4, 4 }, shade = -0.2, mirror = true },
    -- Orb
    { ellipse = { 50, 36, 27, 27 }, color = "#55555f" },
    { polygon = { 25, 28, 36, 12, 64, 12, 75, 28 }, shade = -0.1 },
    { ellipse = { 44, 38, 15, 15 }, color = "#1b1820" },
    { ellipse = { 43, 38, 11, 11 } },
    { ellipse = { 42, 38, 5, 5 }, color = "#ffe24a" },
  },
}
