figure {
  name = "Snecko",
  color = "#4fb8a8",
  icon = "eye",
  scale = 1.15,
  shapes = {
    -- Tail
    { line = { 60, 84, 84, 80, 90, 60, 82, 46 }, width = 12, shade = -0.3 },
    { ellipse = { 54, 82, 28, 12 }, shade = -0.2 },
    -- Body
    { line = { 52, 78, 56, 56, 44, 36 }, width = 20 },
    { line = { 44, 78, 48, 58, 38, 42 }, width = 9, color = "#e8e0a0" },
    { line = { 48, 58, 30, 62, 26, 56 }, width = 5, shade = -0.2 },
    { polygon = { 52, 22, 68, 20, 62, 32, 72, 38, 62, 44 }, color = "#b060c0" },
    -- Head
    { ellipse = { 36, 26, 21, 15 } },
    { line = { 16, 32, 38, 35 }, width = 2, shade = -0.6 },
    { line = { 17, 33, 6, 38, 2, 35 }, width = 1.5, color = "#d9453a" },
    { ellipse = { 36, 20, 9, 9 }, color = "#ffe24a" },
    { ellipse = { 36, 20, 6, 6 }, color = "#b060c0" },
    { ellipse = { 36, 20, 3, 3 }, color = "#ffe24a" },
    { ellipse = { 36, 20, 1.2, 1.2 }, color = "#1b1820" },
  },
}
