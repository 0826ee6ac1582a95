figure {
  name = "Chosen",
  color = "#5f7fd0",
  icon = "feather",
  scale = 1.1,
  shapes = {
    -- Wings
    { polygon = { 44, 36, 14, 10, 18, 26, 4, 28, 16, 42, 6, 52, 36, 58 }, shade = -0.5, mirror = true },
    -- Robe
    { polygon = { 38, 34, 62, 34, 72, 92, 60, 86, 50, 94, 40, 86, 28, 92 } },
    { polygon = { 46, 38, 54, 38, 56, 88, 44, 88 }, color = "#b0405a" },
    { line = { 35, 60, 65, 60 }, width = 3, color = "#f2c85b" },
    -- Arms
    { line = { 40, 42, 24, 56 }, width = 6, shade = -0.2 },
    { ellipse = { 20, 56, 8, 8 }, color = "#b387e066" },
    { ellipse = { 20, 56, 4, 4 }, color = "#e6d0ff" },
    -- Mask
    { ellipse = { 50, 22, 12, 14 }, shade = -0.3 },
    { polygon = { 42, 12, 50, 0, 58, 12 }, color = "#f2c85b" },
    { ellipse = { 47, 23, 8, 9 }, color = "#e8e0c8" },
    { polygon = { 42, 22, 44, 31, 24, 32 }, color = "#e8e0c8", shade = -0.15 },
    { ellipse = { 46, 21, 2.5, 2.5 }, color = "#d9453a" },
  },
}
