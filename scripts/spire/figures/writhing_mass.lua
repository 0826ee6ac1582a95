figure {
  name = "Writhing Mass",
  color = "#8a6a8a",
  icon = "shell",
  scale = 1.25,
  shapes = {
    -- Tentacles
    { line = { 34, 50, 14, 40, 16, 20, 6, 12 }, width = 6, shade = -0.3 },
    { line = { 48, 40, 40, 18, 50, 4 }, width = 6, shade = -0.15 },
    { line = { 64, 44, 76, 24, 90, 24 }, width = 6, shade = -0.3 },
    { line = { 72, 66, 94, 56, 92, 42 }, width = 6, shade = -0.15 },
    { line = { 28, 74, 8, 76, 4, 92 }, width = 6, shade = -0.15 },
    { line = { 70, 80, 90, 92 }, width = 6, shade = -0.3 },
    -- Mass
    { ellipse = { 50, 66, 31, 28 }, shade = -0.2 },
    { line = { 26, 62, 44, 48, 66, 52, 74, 68 }, width = 5, shade = 0.15 },
    { line = { 30, 80, 52, 86, 70, 78 }, width = 5, shade = 0.1 },
    -- Eyes
    { ellipse = { 42, 66, 9, 8 }, color = "#ffe24a" },
    { ellipse = { 41, 66, 2.5, 6 }, color = "#1b1820" },
    { ellipse = { 62, 66, 4.5, 4.5 }, color = "#ffe24a" },
    { ellipse = { 61, 66, 1.5, 3 }, color = "#1b1820" },
    { ellipse = { 53, 54, 3, 3 }, color = "#ffe24a" },
  },
}
