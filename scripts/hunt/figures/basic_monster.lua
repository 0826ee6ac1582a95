figure {
  name = "Basic Monster",
  color = "#b06ad0",
  icon = "angry",
  scale = 0.95,
  shapes = {
    -- Limbs and horns
    { ellipse = { 35, 90, 11, 6 }, shade = -0.35, mirror = true },
    { line = { 24, 54, 11, 66, 12, 76 }, width = 9, shade = -0.25, mirror = true },
    { polygon = { 6, 76, 9, 86, 12, 79, 16, 86, 18, 75 }, color = "#e8e0c8", mirror = true },
    { polygon = { 28, 34, 18, 22, 19, 7, 28, 19, 41, 25 }, color = "#e8e0c8", mirror = true },
    -- Body
    { ellipse = { 50, 56, 32, 34 }, shade = -0.2 },
    { ellipse = { 48, 53, 29, 30 } },
    { ellipse = { 50, 76, 18, 11 }, shade = 0.25 },
    { polygon = { 42, 25, 46, 15, 50, 22, 55, 14, 59, 26 } },
    -- Face
    { ellipse = { 38, 45, 8, 8 }, color = "#fff2b0", mirror = true },
    { ellipse = { 40, 46, 3, 4 }, color = "#1b1820", mirror = true },
    { line = { 27, 34, 46, 42 }, width = 5, shade = -0.55, mirror = true },
    { polygon = { 31, 59, 50, 62, 69, 59, 63, 73, 50, 77, 37, 73 }, color = "#1b1820" },
    { polygon = { 35, 60, 42, 61, 39, 69 }, color = "#ffffff", mirror = true },
    { polygon = { 44, 61, 50, 62, 47, 67 }, color = "#ffffff", mirror = true },
    { ellipse = { 50, 74, 7, 2.5 }, color = "#e0607a" },
  },
}
