figure {
  name = "Survivor",
  color = "#d2b48c",
  icon = "person-standing",
  shapes = {
    -- Legs
    { polygon = { 38, 66, 49, 66, 47, 90, 38, 90 }, color = "#5a6788", mirror = true },
    { ellipse = { 41, 92, 8, 4 }, color = "#6b4a30", mirror = true },
    -- Pack and coat
    { ellipse = { 50, 48, 23, 16 }, color = "#6b4a30" },
    { polygon = { 35, 38, 65, 38, 69, 72, 31, 72 } },
    { polygon = { 50, 38, 65, 38, 69, 72, 50, 72 }, shade = -0.15 },
    { line = { 33, 63, 67, 63 }, width = 4, color = "#6b4a30" },
    { ellipse = { 50, 63, 3, 3 }, color = "#f2c85b" },
    -- Arms and club
    { line = { 35, 42, 26, 54, 24, 62 }, width = 8, shade = -0.1, mirror = true },
    { line = { 78, 72, 84, 34 }, width = 5, color = "#9a6b3c" },
    { ellipse = { 85, 31, 6, 11 }, color = "#9a6b3c", shade = 0.1 },
    { ellipse = { 24, 64, 5, 5 }, color = "#f0c8a0" },
    { ellipse = { 78, 63, 5, 5 }, color = "#f0c8a0" },
    -- Head
    { ellipse = { 50, 24, 13, 14 }, color = "#f0c8a0" },
    { polygon = { 36, 24, 37, 12, 46, 7, 58, 8, 64, 15, 64, 24, 58, 16, 48, 19, 42, 16 }, color = "#7a4a2a" },
    { ellipse = { 45, 25, 2, 2.5 }, color = "#1b1820", mirror = true },
    { polygon = { 37, 35, 63, 35, 58, 43, 50, 45, 42, 43 }, color = "#d9604f" },
    { polygon = { 54, 42, 62, 42, 63, 56, 57, 53 }, color = "#d9604f", shade = -0.2 },
  },
}
