figure {
  name = "Transient",
  color = "#9fb0e8",
  icon = "ghost",
  scale = 1.35,
  shapes = {
    -- Haze
    { ellipse = { 50, 50, 44, 46 }, color = "#9fb0e81c" },
    {
      polygon = { 24, 40, 76, 40, 84, 70, 70, 64, 72, 92, 58, 76, 48, 98, 40, 74, 26, 90, 28, 64, 14, 72 },
      color = "#9fb0e870",
    },
    -- Body
    { ellipse = { 50, 40, 24, 22 }, color = "#9fb0e8c0" },
    { line = { 30, 40, 12, 34, 6, 16 }, width = 8, color = "#9fb0e890", mirror = true },
    { ellipse = { 50, 22, 15, 18 }, shade = 0.3 },
    -- Face
    { ellipse = { 44, 20, 3.4, 5 }, color = "#1b1820", mirror = true },
    { ellipse = { 50, 33, 4, 7 }, color = "#1b1820" },
    { ellipse = { 50, 54, 7, 7 }, color = "#f4f0e6" },
  },
}
