figure {
  name = "Dire Wolf",
  color = "#9aa5bd",
  icon = "dog",
  shapes = {
    -- Tail and far legs
    { polygon = { 78, 50, 88, 38, 91, 20, 99, 36, 96, 54, 84, 62 }, shade = -0.2 },
    { line = { 44, 66, 48, 80, 44, 92 }, width = 7, shade = -0.45 },
    { line = { 72, 64, 70, 78, 67, 92 }, width = 7, shade = -0.45 },
    -- Body
    { ellipse = { 60, 56, 27, 15 } },
    { polygon = { 34, 38, 44, 28, 47, 35, 56, 31, 58, 39, 67, 37, 68, 43, 80, 46, 60, 52 }, shade = -0.3 },
    { ellipse = { 77, 61, 10, 13 }, shade = -0.1 },
    { line = { 79, 68, 87, 80, 84, 92 }, width = 7, shade = -0.1 },
    { ellipse = { 81, 93, 7, 3 }, shade = 0.2 },
    { line = { 36, 62, 33, 78, 29, 92 }, width = 8 },
    { ellipse = { 26, 93, 7, 3 }, shade = 0.2 },
    { polygon = { 24, 44, 44, 38, 51, 54, 45, 66, 41, 63, 36, 74, 32, 65, 26, 66 }, shade = 0.3 },
    -- Head
    { polygon = { 33, 32, 40, 12, 45, 36 }, shade = -0.35 },
    { polygon = { 21, 33, 26, 12, 36, 31 }, shade = -0.05 },
    { polygon = { 25, 30, 27, 20, 32, 30 }, color = "#6a4050" },
    { ellipse = { 29, 41, 15, 13 }, shade = 0.1 },
    { polygon = { 22, 46, 6, 50, 10, 58, 28, 54 }, color = "#6a1c28" },
    { polygon = { 22, 35, 2, 42, 3, 49, 26, 49 }, shade = 0.25 },
    { polygon = { 8, 57, 28, 51, 29, 56, 12, 62 }, shade = 0.25 },
    { polygon = { 7, 49, 10, 55, 12, 49, 15, 54, 18, 49 }, color = "#ffffff" },
    { ellipse = { 3, 43, 3, 3 }, color = "#1b1820" },
    { polygon = { 18, 38, 29, 34, 26, 41 }, color = "#ffcf3a" },
  },
}
