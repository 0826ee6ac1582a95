figure {
  name = "Awakened One",
  color = "#5a9fd0",
  icon = "feather",
  scale = 1.45,
  shapes = {
    -- Wings
    { polygon = { 54, 40, 66, 4, 72, 20, 90, 6, 86, 28, 99, 28, 86, 46, 96, 56, 66, 62 }, shade = -0.55 },
    -- Legs
    { line = { 50, 66, 42, 80, 48, 92 }, width = 7, shade = -0.45 },
    { line = { 66, 66, 74, 80, 68, 92 }, width = 7, shade = -0.45 },
    { line = { 38, 95, 52, 93 }, width = 3, color = "#e8e0c8" },
    { line = { 58, 95, 72, 93 }, width = 3, color = "#e8e0c8" },
    -- Body
    { ellipse = { 56, 52, 22, 21 }, shade = -0.2 },
    { line = { 42, 48, 26, 60, 14, 56 }, width = 6, shade = -0.3 },
    { polygon = { 14, 52, 2, 50, 8, 57, 2, 64, 15, 60 }, color = "#e8e0c8" },
    { ellipse = { 50, 54, 7, 7 }, color = "#8fe0ff" },
    -- Head
    { line = { 48, 40, 38, 26 }, width = 12 },
    { polygon = { 38, 16, 54, 2, 48, 22 }, shade = -0.4 },
    { ellipse = { 34, 23, 12, 10 }, color = "#e8e0c8" },
    { polygon = { 26, 18, 4, 32, 28, 31 }, color = "#e8e0c8", shade = -0.2 },
    { ellipse = { 32, 21, 4, 4 }, color = "#1b1820" },
    { ellipse = { 32, 21, 2, 2 }, color = "#8fe0ff" },
  },
}
