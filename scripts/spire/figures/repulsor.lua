figure {
  name = "Repulsor",
  color = "#6fb8d9",
  icon = "diamond",
  scale = 0.8,
  shapes = {
    -- Field
    { ellipse = { 50, 52, 42, 36 }, color = "#8fe0ff22" },
    { ellipse = { 50, 94, 16, 3 }, color = "#00000050" },
    -- Shape
    { polygon = { 50, 14, 80, 52, 50, 88, 20, 52 }, shade = -0.2 },
    { polygon = { 50, 14, 50, 88, 20, 52 }, shade = 0.15 },
    { polygon = { 50, 36, 63, 52, 50, 68, 37, 52 }, color = "#1b1820" },
    { ellipse = { 50, 52, 5, 5 }, color = "#8fe0ff" },
    { line = { 12, 38, 6, 52, 12, 66 }, width = 3, mirror = true },
  },
}
