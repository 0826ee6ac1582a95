figure {
  name = "Ghoul",
  color = "#9db58a",
  icon = "bone",
  shapes = {
    -- Legs
    { line = { 42, 66, 31, 77, 37, 91 }, width = 8, shade = -0.35, mirror = true },
    { ellipse = { 35, 93, 9, 3 }, shade = -0.3, mirror = true },
    -- Hunched body
    { ellipse = { 50, 42, 25, 22 }, shade = -0.25 },
    { polygon = { 32, 44, 68, 44, 60, 70, 40, 70 }, shade = -0.1 },
    { line = { 38, 53, 47, 56 }, width = 2, shade = -0.55, mirror = true },
    { line = { 40, 59, 47, 61 }, width = 2, shade = -0.55, mirror = true },
    { polygon = { 37, 66, 63, 66, 64, 80, 57, 75, 51, 84, 45, 75, 37, 80 }, color = "#6b4a48" },
    -- Arms
    { line = { 29, 36, 14, 52, 15, 72 }, width = 8, mirror = true },
    { polygon = { 9, 70, 21, 70, 25, 86, 18, 77, 15, 90, 12, 77, 5, 86 }, color = "#e8e0c8", mirror = true },
    -- Head
    { polygon = { 39, 24, 22, 14, 36, 34 }, shade = 0.1, mirror = true },
    { ellipse = { 50, 27, 15, 16 }, shade = 0.2 },
    { polygon = { 39, 34, 61, 34, 57, 50, 43, 50 }, shade = 0.2 },
    { ellipse = { 43, 26, 5, 5 }, color = "#1b1820", mirror = true },
    { ellipse = { 43, 26, 2.5, 2.5 }, color = "#ffe24a", mirror = true },
    { polygon = { 42, 37, 58, 37, 55, 47, 45, 47 }, color = "#5a1820" },
    { polygon = { 43, 37, 50, 37, 48, 42, 46, 39, 45, 43 }, color = "#ffffff", mirror = true },
    { line = { 54, 47, 54, 55 }, width = 2.5, color = "#d03a3a" },
  },
}
