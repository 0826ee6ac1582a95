figure {
  name = "Alchemist",
  color = "#e8a04c",
  icon = "flask-conical",
  shapes = {
    -- Coat
    { ellipse = { 41, 92, 8, 4 }, color = "#6b4a30", mirror = true },
    { polygon = { 36, 38, 64, 38, 73, 88, 27, 88 } },
    { polygon = { 50, 38, 64, 38, 73, 88, 50, 88 }, shade = -0.15 },
    { polygon = { 42, 44, 58, 44, 61, 84, 39, 84 }, color = "#6b4a30", shade = 0.1 },
    { line = { 32, 65, 68, 65 }, width = 4, color = "#6b4a30", shade = -0.3 },
    { ellipse = { 38, 71, 4, 6 }, color = "#f08bb0" },
    { ellipse = { 50, 72, 4, 6 }, color = "#8fd3f0" },
    { ellipse = { 62, 71, 4, 6 }, color = "#9bd94a" },
    -- Arms
    { line = { 36, 42, 25, 54, 23, 64 }, width = 9, shade = -0.1 },
    { ellipse = { 23, 67, 5, 5 }, color = "#6b4a30", shade = 0.2 },
    { line = { 64, 42, 76, 54, 83, 48 }, width = 9, shade = -0.25 },
    -- Flask
    { ellipse = { 84, 33, 15, 15 }, color = "#9bd94a40" },
    { polygon = { 81, 17, 87, 17, 87, 27, 95, 43, 73, 43, 81, 27 }, color = "#dff5f0" },
    { polygon = { 79, 33, 89, 33, 93, 41, 75, 41 }, color = "#7fdc3a" },
    { ellipse = { 87, 10, 3, 3 }, color = "#b6f06a" },
    { ellipse = { 83, 47, 5, 4 }, color = "#6b4a30", shade = 0.2 },
    -- Head
    { ellipse = { 50, 27, 12, 13 }, color = "#f0c8a0" },
    { polygon = { 38, 31, 62, 31, 58, 41, 50, 44, 42, 41 }, color = "#efe6d8" },
    { ellipse = { 44, 26, 6, 6 }, color = "#6b4a30", shade = -0.3, mirror = true },
    { ellipse = { 44, 26, 4, 4 }, color = "#8ff0e8", mirror = true },
    { polygon = { 38, 17, 41, 3, 59, 3, 62, 17 }, shade = -0.35 },
    { line = { 39, 13, 61, 13 }, width = 3, color = "#f2c85b" },
    { ellipse = { 50, 18, 22, 4 }, shade = -0.2 },
  },
}
