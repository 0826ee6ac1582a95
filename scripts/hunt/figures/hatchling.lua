figure {
  name = "Hatchling",
  color = "#e0b088",
  icon = "bug",
  scale = 0.65,
  shapes = {
    -- Legs
    { line = { 32, 68, 14, 64, 8, 86 }, width = 5, shade = -0.35, mirror = true },
    { line = { 36, 78, 25, 82, 24, 95 }, width = 5, shade = -0.2, mirror = true },
    -- Body
    { ellipse = { 50, 63, 27, 25 }, shade = -0.3 },
    { ellipse = { 50, 62, 24, 22 } },
    { ellipse = { 39, 63, 7, 7 }, color = "#ffe27a", mirror = true },
    { ellipse = { 40, 64, 3, 4.5 }, color = "#1c1a14", mirror = true },
    { polygon = { 39, 77, 47, 79, 46, 91 }, color = "#fff4d8", mirror = true },
    -- Eggshell
    {
      polygon = { 24, 52, 28, 33, 39, 21, 50, 18, 61, 21, 72, 33, 76, 52, 66, 44, 58, 52, 50, 43, 42, 52, 34, 44 },
      color = "#fff4d8",
    },
    { ellipse = { 59, 31, 4, 3 }, color = "#e0cfa4" },
  },
}
