figure {
  name = "Slinger",
  color = "#9cb86a",
  icon = "target",
  scale = 0.88,
  shapes = {
    -- Legs
    { line = { 44, 72, 38, 82, 40, 92 }, width = 6, shade = -0.35, mirror = true },
    { ellipse = { 38, 93, 8, 3 }, shade = -0.35, mirror = true },
    -- Body
    { polygon = { 36, 48, 64, 48, 68, 78, 56, 74, 50, 80, 42, 74, 32, 78 }, color = "#6b4a30" },
    { ellipse = { 34, 70, 8, 8 }, color = "#6b4a30", shade = 0.3 },
    { line = { 38, 52, 26, 62 }, width = 5 },
    -- Sling
    { line = { 62, 52, 76, 38, 76, 26 }, width = 5 },
    { line = { 76, 26, 62, 6 }, width = 1.5, color = "#e8e0c8" },
    { line = { 76, 26, 56, 12 }, width = 1.5, color = "#e8e0c8" },
    { ellipse = { 57, 8, 6, 5 }, color = "#8d8778" },
    -- Head
    { polygon = { 38, 32, 16, 22, 36, 42 }, shade = -0.1 },
    { polygon = { 60, 32, 70, 30, 62, 42 }, shade = -0.1 },
    { ellipse = { 49, 37, 15, 13 } },
    { ellipse = { 43, 35, 3.5, 3 }, color = "#ffe24a" },
    { ellipse = { 55, 35, 3.5, 3 }, color = "#ffe24a" },
    { ellipse = { 43, 35, 1.2, 2 }, color = "#1b1820" },
    { ellipse = { 55, 35, 1.2, 2 }, color = "#1b1820" },
    { line = { 42, 44, 56, 44 }, width = 2, color = "#1b1820" },
  },
}
