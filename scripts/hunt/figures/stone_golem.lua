figure {
  name = "Stone Golem",
  color = "#a39e93",
  icon = "mountain",
  scale = 1.15,
  shapes = {
    -- Legs
    { polygon = { 32, 68, 47, 68, 47, 95, 27, 95 }, shade = -0.35, mirror = true },
    -- Body
    { polygon = { 24, 26, 76, 26, 72, 56, 63, 74, 37, 74, 28, 56 } },
    { polygon = { 50, 26, 76, 26, 72, 56, 63, 74, 50, 74 }, shade = -0.18 },
    { line = { 34, 34, 40, 44, 36, 54 }, width = 2, shade = -0.6 },
    { line = { 64, 56, 57, 63, 59, 72 }, width = 2, shade = -0.6 },
    { ellipse = { 50, 49, 12, 12 }, color = "#ffa03a50" },
    { polygon = { 50, 39, 57, 49, 50, 59, 43, 49 }, color = "#ffb84a" },
    -- Arms
    { polygon = { 11, 40, 25, 42, 22, 64, 9, 62 }, shade = -0.3, mirror = true },
    { polygon = { 6, 30, 16, 18, 32, 22, 31, 42, 10, 46 }, shade = 0.15, mirror = true },
    { polygon = { 3, 62, 22, 59, 27, 72, 22, 84, 5, 83, 1, 72 }, shade = 0.05, mirror = true },
    { line = { 9, 75, 9, 82 }, width = 2, shade = -0.5, mirror = true },
    { line = { 16, 75, 16, 83 }, width = 2, shade = -0.5, mirror = true },
    { polygon = { 8, 27, 16, 17, 31, 21, 26, 28, 20, 25, 14, 32 }, color = "#6fae5a" },
    -- Head
    { polygon = { 38, 12, 46, 7, 60, 9, 64, 18, 61, 33, 39, 33, 36, 22 }, shade = 0.25 },
    { polygon = { 38, 17, 62, 17, 61, 25, 39, 25 }, shade = -0.65 },
    { ellipse = { 44, 21, 3.5, 2.5 }, color = "#ffc85a", mirror = true },
    { ellipse = { 58, 10, 6, 3 }, color = "#6fae5a" },
  },
}
