figure {
  name = "Gremlin Leader",
  color = "#c9705a",
  icon = "crown",
  scale = 1.1,
  shapes = {
    -- Legs
    { line = { 43, 72, 38, 92 }, width = 7, shade = -0.35 },
    { line = { 57, 72, 63, 92 }, width = 7, shade = -0.35 },
    { ellipse = { 35, 94, 9, 3 }, shade = -0.35 },
    { ellipse = { 62, 94, 9, 3 }, shade = -0.35 },
    -- Coat
    { polygon = { 62, 40, 84, 86, 56, 80 }, color = "#5a3a7a" },
    { polygon = { 34, 42, 66, 42, 70, 80, 30, 80 }, color = "#6f4a90" },
    { line = { 32, 68, 68, 68 }, width = 4, color = "#f2c85b" },
    { ellipse = { 50, 43, 19, 6 }, color = "#f4f0e6" },
    { line = { 36, 50, 20, 58 }, width = 6 },
    { polygon = { 18, 56, 4, 30, 23, 53 }, color = "#d5dde8" },
    -- Head
    { polygon = { 36, 26, 12, 16, 35, 36 }, shade = -0.1 },
    { polygon = { 60, 26, 84, 14, 62, 36 }, shade = -0.1 },
    { ellipse = { 48, 29, 15, 14 } },
    { polygon = { 36, 18, 35, 4, 42, 11, 48, 2, 54, 11, 61, 4, 60, 18 }, color = "#f2c85b" },
    { ellipse = { 41, 27, 3, 2.5 }, color = "#ffe24a" },
    { ellipse = { 52, 27, 3, 2.5 }, color = "#ffe24a" },
    { polygon = { 39, 34, 56, 34, 47, 40 }, color = "#1b1820" },
  },
}
