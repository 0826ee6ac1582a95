figure {
  name = "Centurion",
  color = "#c9984a",
  icon = "shield",
  scale = 1.1,
  shapes = {
    -- Legs
    { polygon = { 38, 68, 48, 68, 47, 92, 38, 92 }, shade = -0.35, mirror = true },
    { ellipse = { 41, 94, 9, 3 }, color = "#6b4a30", mirror = true },
    -- Armour
    { polygon = { 62, 34, 82, 84, 60, 78 }, color = "#a83a34" },
    { polygon = { 34, 36, 66, 36, 63, 72, 37, 72 } },
    { line = { 36, 48, 64, 48 }, width = 2, shade = -0.4 },
    { line = { 36, 57, 64, 57 }, width = 2, shade = -0.4 },
    { polygon = { 36, 68, 64, 68, 67, 80, 33, 80 }, color = "#a83a34" },
    { line = { 64, 42, 76, 56 }, width = 7, color = "#e8b890" },
    { polygon = { 74, 56, 78, 18, 82, 56 }, color = "#d5dde8" },
    -- Helm
    { polygon = { 34, 12, 42, 0, 62, 0, 70, 14, 58, 10, 44, 10 }, color = "#d9453a" },
    { ellipse = { 49, 23, 12, 13 } },
    { polygon = { 38, 20, 50, 20, 48, 34, 40, 34 }, color = "#1b1820" },
    { ellipse = { 43, 24, 1.8, 1.5 }, color = "#f4f0e6" },
    -- Shield
    { polygon = { 10, 38, 36, 36, 36, 86, 10, 82 }, color = "#a83a34" },
    { line = { 12, 40, 34, 38, 34, 83, 12, 80, 12, 40 }, width = 2.5, color = "#f2c85b" },
    { ellipse = { 23, 60, 5, 6 }, color = "#f2c85b" },
  },
}
