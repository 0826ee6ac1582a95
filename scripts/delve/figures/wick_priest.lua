figure {
  name = "Wick Priest",
  color = "#e8c890",
  icon = "flame",
  shapes = {
    -- Robe
    { polygon = { 38, 38, 62, 38, 76, 94, 24, 94 }, color = "#7a3040" },
    { polygon = { 45, 40, 55, 40, 58, 94, 42, 94 }, shade = -0.1 },
    { polygon = { 38, 40, 18, 62, 28, 70, 40, 56 }, color = "#7a3040", shade = -0.25, mirror = true },
    -- Candles
    { line = { 19, 60, 19, 46 }, width = 5, color = "#f4f0e6", mirror = true },
    { ellipse = { 19, 40, 3, 5 }, color = "#ffb03a", mirror = true },
    -- Head
    { ellipse = { 50, 10, 12, 12 }, color = "#ffb03a30" },
    { polygon = { 39, 42, 39, 18, 61, 18, 61, 42 } },
    { line = { 40, 20, 40, 48 }, width = 4, shade = 0.3 },
    { line = { 59, 20, 59, 34 }, width = 4, shade = 0.3 },
    { ellipse = { 50, 18, 11, 3 }, shade = 0.4 },
    { ellipse = { 45, 28, 2.4, 3 }, color = "#1b1820", mirror = true },
    { ellipse = { 50, 36, 2.4, 3.4 }, color = "#1b1820" },
    { polygon = { 45, 13, 50, 0, 55, 13, 50, 17 }, color = "#ffb03a" },
  },
}
