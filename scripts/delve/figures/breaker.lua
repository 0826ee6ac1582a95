figure {
  name = "Breaker",
  color = "#d08a4a",
  icon = "hammer",
  scale = 1.05,
  shapes = {
    -- Legs
    { polygon = { 34, 66, 48, 66, 47, 90, 35, 90 }, color = "#4a4038", mirror = true },
    { ellipse = { 40, 92, 10, 4 }, color = "#6b4a30", mirror = true },
    -- Body
    { ellipse = { 50, 52, 24, 22 } },
    { polygon = { 38, 40, 62, 40, 66, 78, 34, 78 }, color = "#6b4a30" },
    { line = { 30, 66, 70, 66 }, width = 4, color = "#1b1820" },
    { ellipse = { 50, 66, 4, 4 }, color = "#f2c85b" },
    -- Arms
    { line = { 29, 42, 18, 58, 26, 66 }, width = 11, color = "#e8b890" },
    { line = { 71, 42, 80, 56 }, width = 11, color = "#e8b890" },
    -- Hammer
    { line = { 82, 86, 82, 20 }, width = 5, color = "#6b4a30", shade = 0.2 },
    { polygon = { 68, 8, 98, 8, 98, 28, 68, 28 }, color = "#d5dde8", shade = -0.25 },
    { polygon = { 68, 8, 98, 8, 98, 14, 68, 14 }, color = "#d5dde8" },
    { ellipse = { 81, 58, 6, 6 }, color = "#e8b890" },
    -- Head
    { ellipse = { 48, 26, 12, 12 }, color = "#e8b890" },
    { polygon = { 36, 28, 60, 28, 57, 44, 48, 50, 39, 44 }, color = "#a84a28" },
    { polygon = { 34, 22, 37, 12, 48, 8, 59, 12, 62, 22 }, shade = -0.2 },
    { ellipse = { 48, 14, 4, 4 }, color = "#ffe24a" },
    { ellipse = { 43, 26, 1.6, 1.8 }, color = "#1b1820" },
    { ellipse = { 53, 26, 1.6, 1.8 }, color = "#1b1820" },
  },
}
