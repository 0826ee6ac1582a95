figure {
  name = "Widow",
  color = "#8a6fc0",
  icon = "bug",
  scale = 1.05,
  shapes = {
    -- Legs
    { line = { 40, 56, 22, 18, 8, 34 }, width = 4, shade = -0.2, mirror = true },
    { line = { 38, 60, 14, 38, 3, 62 }, width = 4, shade = -0.05, mirror = true },
    { line = { 38, 66, 15, 58, 7, 88 }, width = 4.5, shade = 0.1, mirror = true },
    { line = { 40, 72, 25, 72, 23, 95 }, width = 4.5, shade = 0.2, mirror = true },
    { ellipse = { 14, 38, 3, 3 }, shade = 0.45, mirror = true },
    { ellipse = { 15, 58, 3, 3 }, shade = 0.45, mirror = true },
    -- Abdomen
    { ellipse = { 50, 35, 24, 27 }, shade = -0.35 },
    { ellipse = { 48, 32, 20, 22 }, shade = -0.15 },
    { polygon = { 42, 17, 58, 17, 52, 30, 58, 43, 42, 43, 48, 30 }, color = "#ff4a5a" },
    { ellipse = { 37, 23, 3, 6 }, shade = 0.3 },
    -- Head
    { ellipse = { 50, 67, 18, 16 }, shade = -0.4 },
    { ellipse = { 50, 66, 16, 14 }, shade = 0.05 },
    { ellipse = { 44, 66, 4.5, 4.5 }, color = "#ff5a4a", mirror = true },
    { ellipse = { 43, 65, 1.5, 1.5 }, color = "#ffffff", mirror = true },
    { ellipse = { 38, 60, 2.2, 2.2 }, color = "#ff5a4a", mirror = true },
    { ellipse = { 46, 58, 2.2, 2.2 }, color = "#ff5a4a", mirror = true },
    { polygon = { 39, 75, 47, 77, 46, 91, 41, 85 }, color = "#e8e0c8", mirror = true },
  },
}
