figure {
  name = "Wraith",
  color = "#8fd3f0",
  icon = "ghost",
  shapes = {
    -- Glow and shroud
    { ellipse = { 50, 48, 36, 42 }, color = "#8fd3f01c" },
    { polygon = { 30, 32, 70, 32, 76, 68, 70, 86, 63, 76, 57, 96, 48, 80, 38, 92, 35, 74, 24, 82 }, shade = -0.45 },
    { polygon = { 36, 34, 64, 34, 66, 62, 58, 82, 51, 68, 42, 78, 35, 60 }, shade = -0.15 },
    { line = { 44, 46, 42, 66 }, width = 2, shade = 0.35, mirror = true },
    -- Arms
    { polygon = { 36, 32, 20, 38, 9, 34, 11, 58, 17, 51, 22, 64, 27, 54, 35, 58 }, shade = -0.25, mirror = true },
    { line = { 12, 37, 6, 27, 7, 18 }, width = 2.5, color = "#eaf8ff", mirror = true },
    { line = { 12, 37, 12, 20 }, width = 2.5, color = "#eaf8ff", mirror = true },
    { line = { 12, 37, 18, 24 }, width = 2.5, color = "#eaf8ff", mirror = true },
    -- Hood
    { polygon = { 32, 36, 33, 18, 42, 7, 56, 1, 58, 8, 67, 18, 68, 36, 50, 47 }, shade = 0.2 },
    { polygon = { 38, 33, 39, 20, 50, 13, 61, 20, 62, 33, 50, 42 }, color = "#101828" },
    { ellipse = { 44, 26, 5, 5 }, color = "#8ff0ff50", mirror = true },
    { polygon = { 40, 23, 48, 26, 43, 30 }, color = "#e0ffff", mirror = true },
    { ellipse = { 50, 35, 2.5, 4 }, color = "#8ff0ff" },
    -- Wisps
    { ellipse = { 20, 88, 2.5, 2.5 }, shade = 0.3 },
    { ellipse = { 80, 78, 2, 2 }, shade = 0.3 },
  },
}
