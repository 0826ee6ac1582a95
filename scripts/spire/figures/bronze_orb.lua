figure {
  name = "Bronze Orb",
  color = "#d9a85f",
  icon = "orbit",
  scale = 0.7,
  shapes = {
    -- Shadow and fins
    { ellipse = { 50, 94, 16, 3 }, color = "#00000050" },
    { polygon = { 30, 44, 8, 34, 14, 52, 8, 68, 30, 58 }, shade = -0.4, mirror = true },
    -- Orb
    { ellipse = { 50, 50, 25, 25 }, shade = -0.15 },
    { ellipse = { 46, 45, 18, 17 }, shade = 0.1 },
    { line = { 26, 56, 50, 64, 74, 56 }, width = 2, shade = -0.5 },
    { ellipse = { 45, 48, 9, 9 }, color = "#1b1820" },
    { ellipse = { 44, 48, 5, 5 }, color = "#8fe0ff" },
  },
}
