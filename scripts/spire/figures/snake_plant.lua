figure {
  name = "Snake Plant",
  color = "#6fb04a",
  icon = "sprout",
  scale = 1.15,
  shapes = {
    -- Leaves
    { polygon = { 50, 92, 8, 76, 24, 94 }, shade = -0.4, mirror = true },
    { polygon = { 50, 92, 22, 58, 36, 90 }, shade = -0.25, mirror = true },
    -- Stalks
    { line = { 52, 92, 62, 66, 54, 44, 44, 28 }, width = 7, shade = -0.2 },
    { line = { 48, 90, 36, 68, 22, 56 }, width = 5, shade = -0.3 },
    { line = { 56, 88, 76, 66, 80, 46 }, width = 5, shade = -0.3 },
    -- Heads
    { ellipse = { 38, 22, 18, 13 } },
    { polygon = { 20, 18, 42, 23, 22, 31 }, color = "#8a2038" },
    { polygon = { 23, 19, 26, 25, 29, 20 }, color = "#f4f0e6" },
    { polygon = { 31, 21, 33, 26, 36, 22 }, color = "#f4f0e6" },
    { ellipse = { 17, 52, 11, 8 }, shade = 0.1 },
    { polygon = { 6, 49, 19, 53, 7, 57 }, color = "#8a2038" },
    { ellipse = { 78, 38, 11, 9 }, shade = 0.1 },
    { polygon = { 67, 35, 80, 39, 68, 43 }, color = "#8a2038" },
    { ellipse = { 46, 16, 3, 2 }, color = "#e8708a" },
  },
}
