figure {
  name = "Tunneler",
  color = "#b8926a",
  icon = "shovel",
  scale = 1.05,
  shapes = {
    -- Body
    { ellipse = { 50, 56, 31, 37 }, shade = -0.45 },
    { ellipse = { 50, 66, 21, 24 }, shade = -0.15 },
    { polygon = { 26, 34, 24, 17, 36, 22, 41, 8, 50, 18, 50, 34 }, color = "#8c8880", mirror = true },
    -- Head
    { ellipse = { 50, 40, 22, 18 }, shade = -0.1 },
    { line = { 35, 33, 44, 37 }, width = 3.5, color = "#ffd75e", mirror = true },
    { ellipse = { 50, 48, 11, 9 }, shade = 0.25 },
    { ellipse = { 50, 44, 6, 4.5 }, color = "#f0a0a8" },
    { polygon = { 45, 53, 49.5, 53, 49, 63, 46, 62 }, color = "#fff2c0", mirror = true },
    -- Claws
    { ellipse = { 19, 62, 13, 12 }, shade = 0.05, mirror = true },
    { polygon = { 7, 65, 14, 70, 7, 88 }, color = "#e8e0c8", mirror = true },
    { polygon = { 14, 71, 23, 72, 18, 92 }, color = "#e8e0c8", mirror = true },
    { polygon = { 23, 71, 31, 66, 30, 87 }, color = "#e8e0c8", mirror = true },
    -- Rubble
    { polygon = { 22, 96, 32, 88, 42, 91, 50, 85, 61, 91, 69, 88, 78, 96 }, color = "#6e665c" },
  },
}
