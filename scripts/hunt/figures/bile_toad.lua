figure {
  name = "Bile Toad",
  color = "#a8b84a",
  icon = "spray-can",
  scale = 1,
  shapes = {
    -- Legs
    { ellipse = { 17, 76, 14, 17 }, shade = -0.35, mirror = true },
    { ellipse = { 14, 93, 13, 4 }, shade = -0.2, mirror = true },
    -- Body
    { ellipse = { 50, 62, 36, 31 }, shade = -0.1 },
    { ellipse = { 50, 74, 25, 19 }, color = "#e6dc8c" },
    { line = { 30, 70, 33, 91 }, width = 8, shade = 0.05, mirror = true },
    { ellipse = { 33, 93, 9, 3.5 }, shade = 0.15, mirror = true },
    { ellipse = { 22, 54, 3.5, 3.5 }, color = "#d96a9a", mirror = true },
    -- Head
    { ellipse = { 50, 43, 29, 19 }, shade = 0.05 },
    { ellipse = { 33, 26, 10, 10 }, shade = 0.05, mirror = true },
    { ellipse = { 33, 26, 6.5, 6.5 }, color = "#ffd75e", mirror = true },
    { ellipse = { 33, 26, 5, 1.8 }, color = "#1c1a14", mirror = true },
    { polygon = { 27, 45, 50, 48, 73, 45, 62, 56, 38, 56 }, color = "#3a2430" },
    { line = { 58, 53, 58, 67 }, width = 5, color = "#c8f04a" },
    { ellipse = { 58, 70, 4, 5 }, color = "#c8f04a" },
  },
}
