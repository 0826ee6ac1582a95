figure {
  name = "Dagger",
  color = "#b8d0a8",
  icon = "sword",
  scale = 0.65,
  shapes = {
    -- Blade
    { ellipse = { 50, 52, 40, 14 }, color = "#b0ffb020" },
    { polygon = { 4, 52, 56, 40, 56, 64 }, color = "#d5dde8" },
    { polygon = { 4, 52, 56, 52, 56, 64 }, color = "#d5dde8", shade = -0.25 },
    -- Hilt
    { line = { 58, 32, 58, 72 }, width = 6, color = "#f2c85b" },
    { line = { 62, 52, 76, 48, 86, 56 }, width = 9, shade = -0.3 },
    { ellipse = { 90, 50, 8, 6 }, shade = -0.1 },
    { ellipse = { 91, 48, 1.6, 1.6 }, color = "#d9453a" },
  },
}
