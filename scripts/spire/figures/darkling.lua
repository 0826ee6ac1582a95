figure {
  name = "Darkling",
  color = "#5a4f7a",
  icon = "circle",
  scale = 0.85,
  shapes = {
    -- Spines
    { polygon = { 24, 56, 18, 32, 36, 44, 40, 20, 52, 40, 66, 22, 68, 44, 88, 36, 78, 60 }, shade = -0.4 },
    -- Body
    { ellipse = { 50, 68, 36, 27 } },
    { ellipse = { 56, 62, 24, 16 }, shade = 0.12 },
    { ellipse = { 28, 93, 9, 3 }, shade = -0.4 },
    { ellipse = { 68, 93, 9, 3 }, shade = -0.4 },
    -- Face
    { ellipse = { 30, 62, 5, 6 }, color = "#ff9a4a" },
    { ellipse = { 46, 61, 5, 6 }, color = "#ff9a4a" },
    { polygon = { 20, 74, 56, 74, 40, 86 }, color = "#1b1820" },
    { polygon = { 25, 74, 29, 81, 33, 74 }, color = "#f4f0e6" },
    { polygon = { 40, 74, 44, 81, 48, 74 }, color = "#f4f0e6" },
  },
}
