figure {
  name = "Tomb Guard",
  color = "#a8b0b8",
  icon = "shield",
  scale = 1.05,
  shapes = {
    -- Halberd
    { line = { 82, 95, 82, 8 }, width = 4, color = "#6b4a30" },
    { polygon = { 82, 12, 97, 8, 94, 20, 97, 32, 82, 28 }, color = "#d5dde8", shade = -0.15 },
    { polygon = { 79, 10, 82, 0, 85, 10 }, color = "#d5dde8" },
    -- Legs
    { polygon = { 37, 68, 48, 68, 47, 91, 38, 91 }, shade = -0.4, mirror = true },
    { ellipse = { 41, 93, 9, 3 }, shade = -0.25, mirror = true },
    -- Armour
    { polygon = { 32, 36, 68, 36, 64, 74, 36, 74 }, shade = -0.15 },
    { polygon = { 42, 40, 58, 40, 60, 84, 50, 78, 40, 84 }, color = "#4a6a5a" },
    { ellipse = { 31, 40, 10, 8 }, mirror = true },
    { line = { 70, 46, 81, 58 }, width = 7, shade = -0.3 },
    -- Helm
    { polygon = { 38, 36, 37, 12, 50, 6, 63, 12, 62, 36 } },
    { polygon = { 41, 20, 59, 20, 57, 32, 43, 32 }, color = "#1b1820" },
    { ellipse = { 45, 24, 2.4, 2.4 }, color = "#7fffd0", mirror = true },
    { line = { 50, 18, 50, 34 }, width = 2.5 },
    -- Shield
    { polygon = { 8, 42, 38, 42, 38, 82, 23, 92, 8, 82 }, shade = -0.45 },
    { polygon = { 12, 46, 34, 46, 34, 80, 23, 87, 12, 80 }, shade = -0.2 },
    { ellipse = { 23, 62, 6, 7 }, color = "#e8e0c8" },
    { ellipse = { 21, 61, 1.5, 2 }, color = "#1b1820" },
    { ellipse = { 26, 61, 1.5, 2 }, color = "#1b1820" },
  },
}
