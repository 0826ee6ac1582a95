figure {
  name = "Plague Rat",
  color = "#b08d78",
  icon = "rat",
  scale = 0.8,
  shapes = {
    -- Tail
    { line = { 80, 80, 93, 74, 96, 58, 88, 46, 90, 34 }, width = 4, color = "#e89aa0" },
    -- Body
    { polygon = { 38, 54, 44, 40, 50, 46, 58, 36, 63, 45, 73, 41, 75, 50, 84, 54, 60, 66 }, shade = -0.4 },
    { ellipse = { 58, 69, 28, 22 } },
    { ellipse = { 54, 80, 19, 9 }, shade = 0.25 },
    { ellipse = { 72, 78, 13, 13 }, shade = -0.2 },
    { ellipse = { 67, 93, 11, 3 }, color = "#e89aa0" },
    { line = { 40, 78, 35, 91 }, width = 6, shade = -0.15 },
    { ellipse = { 32, 93, 7, 3 }, color = "#e89aa0" },
    { ellipse = { 62, 57, 4, 4 }, color = "#a6d84a" },
    { ellipse = { 71, 61, 3, 3 }, color = "#a6d84a" },
    -- Head
    { ellipse = { 22, 44, 8, 10 }, shade = -0.3 },
    { polygon = { 3, 68, 20, 51, 36, 49, 45, 62, 38, 75, 18, 75 }, shade = 0.1 },
    { ellipse = { 38, 44, 10, 11 }, shade = -0.1 },
    { ellipse = { 38, 45, 6, 7 }, color = "#e89aa0" },
    { ellipse = { 4, 68, 4, 3.5 }, color = "#f0a0a8" },
    { ellipse = { 22, 61, 4, 4 }, color = "#ff5a4a" },
    { ellipse = { 21, 60, 1.3, 1.3 }, color = "#ffffff" },
    { polygon = { 10, 72, 17, 74, 13, 84 }, color = "#fff2c0" },
  },
}
