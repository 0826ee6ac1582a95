figure {
  name = "Time Eater",
  color = "#7a9f6a",
  icon = "clock",
  scale = 1.45,
  shapes = {
    -- Foot and shell
    { polygon = { 12, 94, 24, 60, 60, 60, 98, 94 }, shade = -0.25 },
    { ellipse = { 66, 52, 29, 29 }, color = "#f2c85b", shade = -0.4 },
    { ellipse = { 66, 52, 23, 23 }, color = "#e8e0c8" },
    { line = { 66, 34, 66, 52, 80, 58 }, width = 3, color = "#1b1820" },
    { ellipse = { 66, 72, 1.5, 1.5 }, color = "#1b1820" },
    { ellipse = { 86, 52, 1.5, 1.5 }, color = "#1b1820" },
    -- Body
    { polygon = { 20, 84, 22, 36, 44, 32, 52, 88 }, color = "#5a4a80" },
    { line = { 28, 50, 10, 58 }, width = 6 },
    -- Head
    { line = { 26, 18, 18, 4 }, width = 3 },
    { line = { 38, 16, 42, 2 }, width = 3 },
    { ellipse = { 17, 4, 3.5, 3.5 }, color = "#ffe24a" },
    { ellipse = { 43, 3, 3.5, 3 }, color = "#ffe24a" },
    { ellipse = { 31, 26, 15, 13 } },
    { ellipse = { 27, 31, 8, 4 }, color = "#1b1820" },
  },
}
