figure {
  name = "Silt Leech",
  color = "#5fa89a",
  icon = "worm",
  scale = 0.9,
  shapes = {
    -- Puddle
    { ellipse = { 50, 90, 42, 7 }, shade = -0.65 },
    -- Body
    { ellipse = { 74, 84, 16, 9 }, shade = -0.35 },
    { ellipse = { 58, 79, 18, 13 }, shade = -0.25 },
    { ellipse = { 45, 66, 17, 16 }, shade = -0.15 },
    { ellipse = { 42, 50, 17, 16 }, shade = -0.05 },
    { line = { 29, 66, 44, 72, 60, 66 }, width = 2, shade = -0.5 },
    { line = { 48, 84, 62, 86, 74, 78 }, width = 2, shade = -0.5 },
    -- Mouth
    { ellipse = { 44, 32, 21, 20 }, shade = 0.1 },
    { ellipse = { 44, 32, 15, 14 }, color = "#b8485a" },
    { ellipse = { 44, 32, 8, 8 }, color = "#1b1820" },
    { polygon = { 40, 19, 48, 19, 44, 28 }, color = "#f4f0e6" },
    { polygon = { 40, 45, 48, 45, 44, 36 }, color = "#f4f0e6" },
    { polygon = { 30, 28, 30, 36, 40, 32 }, color = "#f4f0e6" },
    { polygon = { 58, 28, 58, 36, 48, 32 }, color = "#f4f0e6" },
  },
}
