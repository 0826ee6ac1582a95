figure {
  name = "Brood Mother",
  color = "#c0785a",
  icon = "egg",
  scale = 1.15,
  shapes = {
    -- Legs
    { line = { 34, 62, 13, 50, 4, 74 }, width = 4.5, shade = -0.3, mirror = true },
    { line = { 34, 70, 17, 70, 12, 95 }, width = 5, shade = -0.15, mirror = true },
    { line = { 40, 76, 30, 82, 30, 95 }, width = 5, mirror = true },
    -- Shell and eggs
    { ellipse = { 50, 46, 33, 31 }, shade = -0.35 },
    { ellipse = { 50, 44, 29, 27 }, shade = -0.1 },
    { ellipse = { 29, 33, 8, 10 }, color = "#e0cfa4", mirror = true },
    { ellipse = { 41, 19, 8, 10 }, color = "#f2e6c4", mirror = true },
    { ellipse = { 50, 35, 9, 11 }, color = "#fff4d8" },
    { ellipse = { 50, 37, 3.5, 4.5 }, color = "#e0a070" },
    -- Head
    { ellipse = { 50, 68, 20, 16 }, shade = -0.45 },
    { ellipse = { 50, 67, 18, 14 }, shade = 0.1 },
    { ellipse = { 42, 65, 4.5, 3.5 }, color = "#ffe27a", mirror = true },
    { ellipse = { 42, 65, 1.5, 3 }, color = "#1c1a14", mirror = true },
    { polygon = { 36, 74, 44, 78, 41, 85, 48, 93, 35, 87 }, color = "#e8e0c8", mirror = true },
  },
}
