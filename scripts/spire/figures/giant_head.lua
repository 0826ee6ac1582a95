figure {
  name = "Giant Head",
  color = "#9a9488",
  icon = "scan-face",
  scale = 1.5,
  shapes = {
    -- Stone
    { polygon = { 14, 94, 12, 30, 28, 6, 72, 6, 88, 30, 86, 94 } },
    { polygon = { 64, 6, 72, 6, 88, 30, 86, 94, 68, 94 }, shade = -0.25 },
    { ellipse = { 50, 94, 46, 4 }, shade = -0.5 },
    { polygon = { 12, 30, 28, 6, 44, 6, 26, 20, 20, 44 }, color = "#6a8a5a" },
    -- Face
    { polygon = { 18, 32, 44, 36, 44, 46, 20, 44 }, shade = -0.65 },
    { polygon = { 52, 36, 76, 32, 74, 44, 52, 46 }, shade = -0.65 },
    { ellipse = { 32, 41, 3.5, 3 }, color = "#ffb03a" },
    { ellipse = { 62, 41, 3.5, 3 }, color = "#ffb03a" },
    { polygon = { 48, 38, 38, 66, 56, 66 }, shade = -0.15 },
    { line = { 30, 78, 64, 78 }, width = 5, shade = -0.65 },
    { line = { 58, 6, 54, 18, 60, 28 }, width = 1.5, shade = -0.6 },
  },
}
