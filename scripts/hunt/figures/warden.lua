figure {
  name = "Warden",
  color = "#6f9fe0",
  icon = "shield",
  scale = 1.05,
  shapes = {
    -- Cloak and legs
    { polygon = { 32, 36, 68, 36, 78, 88, 22, 88 }, shade = -0.5 },
    { polygon = { 37, 66, 48, 66, 47, 90, 37, 90 }, color = "#d5dde8", shade = -0.35, mirror = true },
    { ellipse = { 41, 92, 9, 4 }, color = "#d5dde8", shade = -0.15, mirror = true },
    -- Body
    { polygon = { 32, 36, 68, 36, 65, 70, 35, 70 }, color = "#d5dde8", shade = -0.15 },
    { polygon = { 41, 38, 59, 38, 61, 79, 50, 84, 39, 79 } },
    { line = { 35, 64, 65, 64 }, width = 4, color = "#6b4a30" },
    { ellipse = { 31, 40, 11, 8 }, color = "#d5dde8", mirror = true },
    -- Sword
    { line = { 70, 44, 82, 60 }, width = 8, color = "#d5dde8", shade = -0.3 },
    { polygon = { 80, 54, 80, 14, 84, 5, 88, 14, 88, 54 }, color = "#f4f8ff" },
    { line = { 75, 55, 93, 55 }, width = 4, color = "#f2c85b" },
    { ellipse = { 84, 62, 5, 5 }, color = "#d5dde8", shade = -0.1 },
    -- Helm
    { polygon = { 47, 12, 48, 2, 60, 1, 70, 8, 71, 18, 62, 10, 55, 12 }, color = "#e0574a" },
    { polygon = { 37, 34, 36, 18, 42, 10, 58, 10, 64, 18, 63, 34, 50, 39 }, color = "#d5dde8" },
    { polygon = { 50, 10, 58, 10, 64, 18, 63, 34, 50, 39 }, color = "#d5dde8", shade = -0.18 },
    { line = { 40, 22, 60, 22 }, width = 4, color = "#1b1820" },
    { line = { 50, 22, 50, 33 }, width = 3, color = "#1b1820" },
    -- Shield
    { polygon = { 6, 44, 24, 39, 42, 44, 41, 68, 24, 88, 7, 68 }, color = "#f2c85b" },
    { polygon = { 10, 47, 24, 43, 38, 47, 37, 66, 24, 82, 11, 66 }, shade = -0.2 },
    { line = { 24, 49, 24, 74 }, width = 4, color = "#f2c85b" },
    { line = { 15, 58, 33, 58 }, width = 4, color = "#f2c85b" },
  },
}
