figure {
  name = "Spiker",
  color = "#8fa0b8",
  icon = "asterisk",
  scale = 0.85,
  shapes = {
    -- Spikes
    { polygon = { 42, 34, 50, 4, 58, 34 }, color = "#d5dde8" },
    { polygon = { 42, 70, 50, 96, 58, 70 }, color = "#d5dde8" },
    { polygon = { 32, 44, 2, 52, 32, 60 }, color = "#d5dde8", mirror = true },
    { polygon = { 30, 42, 16, 16, 42, 32 }, color = "#d5dde8", shade = -0.2, mirror = true },
    { polygon = { 30, 62, 16, 86, 42, 72 }, color = "#d5dde8", shade = -0.2, mirror = true },
    -- Core
    { polygon = { 50, 28, 72, 40, 72, 64, 50, 76, 28, 64, 28, 40 }, shade = -0.25 },
    { polygon = { 50, 28, 50, 76, 28, 64, 28, 40 } },
    { ellipse = { 48, 52, 8, 8 }, color = "#1b1820" },
    { ellipse = { 47, 52, 4, 4 }, color = "#d9453a" },
  },
}
