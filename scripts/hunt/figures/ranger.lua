figure {
  name = "Ranger",
  color = "#6cc070",
  icon = "bow-arrow",
  shapes = {
    -- Quiver
    { line = { 32, 44, 20, 18 }, width = 9, color = "#6b4a30" },
    { polygon = { 15, 20, 10, 6, 19, 10, 24, 5, 25, 16 }, color = "#f2efe0" },
    -- Cloak and legs
    { polygon = { 34, 32, 58, 32, 62, 80, 44, 76, 30, 85, 16, 78 }, shade = -0.4 },
    { line = { 41, 66, 35, 90 }, width = 9, color = "#6b4a30", shade = 0.1 },
    { line = { 52, 66, 58, 90 }, width = 9, color = "#6b4a30", shade = 0.1 },
    { ellipse = { 35, 92, 7, 4 }, color = "#6b4a30", shade = -0.2 },
    { ellipse = { 61, 92, 8, 4 }, color = "#6b4a30", shade = -0.2 },
    -- Tunic
    { polygon = { 35, 36, 59, 36, 61, 70, 47, 75, 33, 70 } },
    { line = { 36, 38, 58, 62 }, width = 4, color = "#6b4a30" },
    { line = { 34, 63, 60, 63 }, width = 3, color = "#6b4a30" },
    -- Bow
    { line = { 70, 10, 80, 22, 85, 36, 86, 47, 85, 58, 80, 72, 70, 84 }, width = 4, color = "#d9a35c" },
    { line = { 70, 10, 52, 47, 70, 84 }, width = 1.5, color = "#f2efe0" },
    { line = { 57, 42, 83, 48 }, width = 7, shade = -0.15 },
    { ellipse = { 84, 48, 4, 4 }, color = "#f0c8a0" },
    { line = { 50, 46, 92, 46 }, width = 2, color = "#f2efe0" },
    { polygon = { 91, 42, 99, 46, 91, 50 }, color = "#d5dde8" },
    { line = { 36, 42, 38, 52, 50, 48 }, width = 7, shade = -0.2 },
    { ellipse = { 52, 47, 4, 4 }, color = "#f0c8a0" },
    -- Hood
    { polygon = { 32, 32, 33, 16, 42, 3, 57, 10, 63, 23, 60, 35, 47, 40 }, shade = 0.05 },
    { ellipse = { 50, 24, 9, 10 }, color = "#1b1820" },
    { ellipse = { 51, 27, 7, 7 }, color = "#f0c8a0" },
    { ellipse = { 48, 25, 1.5, 2 }, color = "#1b1820" },
    { ellipse = { 55, 25, 1.5, 2 }, color = "#1b1820" },
  },
}
