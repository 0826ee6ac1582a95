figure {
  name = "Old Bell",
  color = "#c9a04c",
  icon = "bell",
  scale = 1.05,
  shapes = {
    -- Chains
    { line = { 28, 44, 10, 52, 6, 76 }, width = 4, color = "#6a7078", mirror = true },
    { ellipse = { 7, 82, 7, 8 }, color = "#6a7078", shade = -0.3, mirror = true },
    -- Clapper
    { ellipse = { 50, 82, 40, 9 }, color = "#1b1820" },
    { line = { 50, 76, 50, 88 }, width = 5, shade = -0.5 },
    { ellipse = { 50, 90, 8, 7 }, shade = -0.35 },
    -- Bell
    { line = { 42, 14, 42, 4, 58, 4, 58, 14 }, width = 5, shade = -0.4 },
    { polygon = { 10, 82, 22, 66, 26, 30, 36, 14, 64, 14, 74, 30, 78, 66, 90, 82, 50, 76 } },
    { polygon = { 56, 14, 64, 14, 74, 30, 78, 66, 90, 82, 64, 78 }, shade = -0.25 },
    { line = { 22, 66, 50, 62, 78, 66 }, width = 4, shade = -0.45 },
    { line = { 27, 28, 73, 28 }, width = 3, shade = -0.45 },
    { polygon = { 26, 50, 33, 56, 30, 66, 22, 66 }, color = "#5fa89a" },
    -- Face
    { polygon = { 32, 38, 46, 43, 44, 50, 34, 48 }, color = "#1b1820", mirror = true },
    { ellipse = { 40, 45, 2.6, 2.6 }, color = "#7fffd0", mirror = true },
    { line = { 52, 14, 48, 24, 54, 34, 49, 54, 55, 62, 50, 76 }, width = 2, color = "#1b1820" },
  },
}
