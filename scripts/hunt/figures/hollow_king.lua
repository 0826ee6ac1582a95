figure {
  name = "Hollow King",
  color = "#7a9460",
  icon = "crown",
  scale = 1.35,
  shapes = {
    -- Mantle and roots
    { polygon = { 26, 36, 74, 36, 86, 90, 74, 84, 66, 95, 50, 88, 34, 95, 26, 84, 14, 90 }, shade = -0.45 },
    {
      polygon = { 36, 40, 64, 40, 60, 72, 68, 95, 54, 90, 50, 80, 46, 90, 32, 95, 40, 72 },
      color = "#6b4a30",
      shade = 0.08,
    },
    { line = { 42, 72, 39, 88 }, width = 2, color = "#6b4a30", shade = -0.4, mirror = true },
    -- Hollow heart
    { ellipse = { 50, 63, 8, 11 }, color = "#1b1820" },
    { ellipse = { 50, 63, 11, 13 }, color = "#ff5a7a38" },
    { ellipse = { 50, 64, 4, 6 }, color = "#ff6a8a" },
    -- Arms
    { line = { 28, 44, 14, 58, 13, 72 }, width = 7, color = "#6b4a30", shade = 0.15, mirror = true },
    {
      polygon = { 8, 70, 18, 70, 22, 84, 15, 77, 12, 89, 10, 77, 3, 83 },
      color = "#e8e0c8",
      shade = -0.1,
      mirror = true,
    },
    { polygon = { 50, 34, 30, 32, 16, 42, 24, 44, 21, 53, 31, 49, 34, 58, 41, 50, 50, 53 }, mirror = true },
    { polygon = { 40, 35, 30, 34, 22, 40, 32, 42, 36, 47 }, shade = 0.25, mirror = true },
    -- Antlers
    { line = { 43, 24, 30, 20, 17, 14, 10, 3 }, width = 4, color = "#e8e0c8", shade = -0.1, mirror = true },
    { line = { 32, 20, 29, 5 }, width = 3, color = "#e8e0c8", shade = -0.1, mirror = true },
    { line = { 21, 16, 20, 4 }, width = 3, color = "#e8e0c8", shade = -0.1, mirror = true },
    { line = { 22, 17, 7, 20 }, width = 3, color = "#e8e0c8", shade = -0.1, mirror = true },
    -- Skull and crown
    { polygon = { 38, 22, 62, 22, 62, 32, 55, 42, 53, 51, 47, 51, 45, 42, 38, 32 }, color = "#e8e0c8" },
    { polygon = { 40, 28, 48, 31, 46, 36, 41, 34 }, color = "#1b1820", mirror = true },
    { ellipse = { 44, 32, 2, 2 }, color = "#ff5a7a", mirror = true },
    { line = { 49, 45, 49, 49 }, width = 1.3, color = "#1b1820", mirror = true },
    { polygon = { 38, 23, 37, 11, 44, 17, 50, 7, 56, 17, 63, 11, 62, 23 }, color = "#f2c85b" },
  },
}
