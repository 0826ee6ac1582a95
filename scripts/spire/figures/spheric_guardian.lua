figure {
  name = "Spheric Guardian",
  color = "#5fa8c9",
  icon = "circle-dot",
  scale = 0.95,
  shapes = {
    -- Field
    { ellipse = { 50, 50, 44, 44 }, color = "#8fe0ff22" },
    { ellipse = { 50, 94, 22, 3 }, color = "#00000050" },
    -- Plates
    { polygon = { 50, 6, 66, 12, 60, 22, 40, 22, 34, 12 }, shade = -0.3 },
    { polygon = { 8, 38, 18, 26, 26, 34, 20, 62, 10, 66 }, shade = -0.3, mirror = true },
    { polygon = { 30, 84, 38, 76, 62, 76, 70, 84, 50, 92 }, shade = -0.3 },
    -- Sphere
    { ellipse = { 50, 49, 27, 27 }, shade = -0.15 },
    { ellipse = { 46, 44, 20, 19 }, shade = 0.1 },
    { line = { 24, 52, 50, 60, 76, 52 }, width = 2, shade = -0.5 },
    -- Eye
    { ellipse = { 44, 46, 10, 10 }, color = "#1b1820" },
    { ellipse = { 43, 46, 6, 6 }, color = "#8fe0ff" },
    { ellipse = { 41, 44, 2, 2 }, color = "#f4f0e6" },
  },
}
