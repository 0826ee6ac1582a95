figure {
  name = "Skeleton",
  color = "#e3dcc4",
  icon = "skull",
  scale = 0.92,
  shapes = {
    -- Legs and spine
    { line = { 44, 68, 39, 80, 41, 92 }, width = 4.5, shade = -0.15, mirror = true },
    { ellipse = { 38, 93, 7, 3 }, mirror = true },
    { line = { 50, 34, 50, 66 }, width = 4, shade = -0.25 },
    { polygon = { 39, 62, 61, 62, 56, 72, 44, 72 }, shade = -0.05 },
    -- Ribs
    { line = { 50, 41, 36, 40 }, width = 4, mirror = true },
    { line = { 50, 48, 39, 49, 37, 45 }, width = 3, mirror = true },
    { line = { 50, 55, 42, 56, 40, 53 }, width = 3, mirror = true },
    -- Arms
    { line = { 35, 41, 27, 54, 19, 58 }, width = 4, shade = -0.15, mirror = true },
    { polygon = { 14, 54, 11, 20, 16, 10, 21, 20, 21, 54 }, color = "#c98a5a" },
    { line = { 9, 55, 26, 54 }, width = 3.5, color = "#6b4a30", shade = 0.2 },
    { ellipse = { 79, 60, 14, 14 }, color = "#d5dde8", shade = -0.4 },
    { ellipse = { 79, 60, 11, 11 }, color = "#9a6b3c" },
    { ellipse = { 79, 60, 4, 4 }, color = "#d5dde8" },
    -- Skull
    { ellipse = { 50, 19, 15, 14 } },
    { polygon = { 41, 27, 59, 27, 57, 37, 43, 37 }, shade = -0.05 },
    { ellipse = { 44, 20, 4.5, 5 }, color = "#1b1820", mirror = true },
    { ellipse = { 44, 21, 1.8, 1.8 }, color = "#7dffb0", mirror = true },
    { polygon = { 50, 24, 52, 29, 48, 29 }, color = "#1b1820" },
    { line = { 47, 32, 47, 37 }, width = 1.5, color = "#1b1820", mirror = true },
  },
}
