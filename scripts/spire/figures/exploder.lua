figure {
  name = "Exploder",
  color = "#e8804c",
  icon = "bomb",
  scale = 0.8,
  shapes = {
    -- Glow
    { ellipse = { 50, 56, 38, 38 }, color = "#ff904022" },
    { ellipse = { 50, 94, 16, 3 }, color = "#00000050" },
    -- Shape
    { polygon = { 50, 14, 88, 80, 12, 80 }, shade = -0.25 },
    { polygon = { 50, 14, 50, 80, 12, 80 } },
    { line = { 50, 22, 44, 42, 54, 48 }, width = 2, color = "#ffe24a" },
    { line = { 26, 74, 38, 62 }, width = 2, color = "#ffe24a" },
    { line = { 74, 74, 62, 64 }, width = 2, color = "#ffe24a" },
    { ellipse = { 50, 60, 10, 10 }, color = "#1b1820" },
    { ellipse = { 50, 60, 6, 6 }, color = "#ffe24a" },
  },
}
