figure {
  name = "The Champ",
  color = "#5a7fd0",
  icon = "trophy",
  scale = 1.45,
  shapes = {
    -- Cape and legs
    { polygon = { 30, 28, 72, 28, 92, 90, 24, 86 }, color = "#a03040" },
    { polygon = { 35, 66, 48, 66, 46, 92, 34, 92 }, shade = -0.3, mirror = true },
    { ellipse = { 39, 94, 10, 3 }, color = "#f2c85b", shade = -0.3, mirror = true },
    -- Armour
    { polygon = { 28, 30, 72, 30, 64, 68, 36, 68 } },
    { ellipse = { 28, 33, 12, 9 }, color = "#f2c85b", mirror = true },
    { line = { 35, 64, 65, 64 }, width = 7, color = "#f2c85b" },
    { ellipse = { 50, 64, 8, 7 }, color = "#f2c85b", shade = 0.3 },
    { line = { 26, 40, 16, 58 }, width = 9, shade = -0.2 },
    { ellipse = { 78, 58, 14, 17 }, color = "#f2c85b", shade = -0.2 },
    { ellipse = { 78, 58, 9, 12 }, shade = -0.2 },
    -- Sword
    { polygon = { 10, 56, 9, 8, 14, 0, 19, 8, 18, 56 }, color = "#d5dde8" },
    { line = { 4, 56, 24, 56 }, width = 4, color = "#f2c85b" },
    -- Helm
    { ellipse = { 49, 19, 11, 13 }, color = "#d5dde8", shade = -0.1 },
    { polygon = { 38, 10, 37, 0, 44, 5, 49, 0, 54, 5, 61, 0, 60, 10 }, color = "#f2c85b" },
    { line = { 40, 19, 56, 19 }, width = 3, color = "#1b1820" },
    { line = { 47, 19, 47, 29 }, width = 2.5, color = "#1b1820" },
  },
}
