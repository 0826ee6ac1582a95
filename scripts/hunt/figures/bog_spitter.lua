figure {
  name = "Bog Spitter",
  color = "#5fb894",
  icon = "droplets",
  scale = 0.95,
  shapes = {
    -- Legs
    { ellipse = { 19, 76, 14, 15 }, shade = -0.35, mirror = true },
    { polygon = { 3, 94, 12, 85, 26, 86, 30, 94 }, shade = -0.2, mirror = true },
    -- Body
    { ellipse = { 50, 62, 35, 29 }, shade = -0.15 },
    { ellipse = { 50, 50, 32, 21 } },
    { ellipse = { 50, 74, 21, 16 }, color = "#e6e8a0" },
    { ellipse = { 45, 71, 8, 6 }, color = "#fbfbd0" },
    { line = { 28, 70, 33, 90 }, width = 7, shade = 0.05, mirror = true },
    { ellipse = { 35, 93, 8, 3 }, shade = 0.1, mirror = true },
    { ellipse = { 23, 52, 4, 4 }, color = "#c8e05a", mirror = true },
    { ellipse = { 50, 34, 3, 3 }, color = "#c8e05a" },
    -- Face
    { ellipse = { 32, 31, 12, 12 }, mirror = true },
    { ellipse = { 32, 30, 8, 8 }, color = "#ffb83a", mirror = true },
    { ellipse = { 32, 31, 6, 2.5 }, color = "#1b1820", mirror = true },
    { polygon = { 27, 48, 50, 45, 73, 48, 63, 60, 37, 60 }, color = "#24181e" },
    { ellipse = { 50, 57, 11, 3.5 }, color = "#a6f03a" },
    { line = { 42, 58, 42, 70 }, width = 4, color = "#86d82a" },
    { ellipse = { 42, 73, 3.5, 4 }, color = "#86d82a" },
    { ellipse = { 46, 41, 1.5, 1.5 }, color = "#1b1820", mirror = true },
  },
}
