figure {
  name = "Cinder Mite",
  color = "#e8743c",
  icon = "bug",
  scale = 0.72,
  shapes = {
    -- Legs
    { line = { 34, 66, 14, 62, 6, 82 }, width = 4, shade = -0.6, mirror = true },
    { line = { 34, 74, 20, 76, 16, 93 }, width = 4, shade = -0.6, mirror = true },
    { line = { 40, 80, 32, 86, 32, 95 }, width = 4, shade = -0.6, mirror = true },
    -- Flame
    { polygon = { 30, 52, 32, 28, 42, 40, 50, 14, 58, 38, 68, 26, 70, 52 }, color = "#ffb03a" },
    { polygon = { 42, 50, 50, 30, 58, 50 }, color = "#ffe24a" },
    -- Shell
    { ellipse = { 50, 62, 26, 22 }, shade = -0.55 },
    { line = { 34, 50, 42, 58, 36, 66 }, width = 2.5, mirror = true },
    { line = { 50, 42, 50, 60 }, width = 2.5 },
    -- Head
    { ellipse = { 50, 76, 15, 12 } },
    { ellipse = { 43, 74, 3.5, 3.5 }, color = "#ffe24a", mirror = true },
    { polygon = { 42, 84, 47, 85, 46, 95 }, color = "#e8e0c8", mirror = true },
  },
}
