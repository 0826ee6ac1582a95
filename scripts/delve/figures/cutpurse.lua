figure {
  name = "Cutpurse",
  color = "#8f9fe8",
  icon = "venetian-mask",
  scale = 0.95,
  shapes = {
    -- Cloak
    { polygon = { 38, 32, 60, 32, 66, 70, 40, 76, 10, 80, 24, 56 }, shade = -0.5 },
    -- Legs
    { line = { 44, 64, 32, 76, 34, 90 }, width = 8, color = "#33304a" },
    { line = { 55, 64, 66, 74, 64, 90 }, width = 8, color = "#33304a" },
    { ellipse = { 32, 92, 8, 3 }, color = "#1b1820" },
    { ellipse = { 67, 92, 8, 3 }, color = "#1b1820" },
    -- Body
    { polygon = { 38, 36, 62, 36, 60, 68, 40, 68 }, shade = -0.15 },
    { line = { 39, 40, 60, 62 }, width = 3, color = "#6b4a30" },
    { ellipse = { 41, 67, 6, 7 }, color = "#f2c85b", shade = -0.2 },
    -- Knives
    { line = { 60, 42, 76, 52 }, width = 6, shade = -0.3 },
    { polygon = { 76, 49, 96, 36, 80, 55 }, color = "#d5dde8" },
    { ellipse = { 77, 53, 4, 4 }, color = "#e8b890" },
    { line = { 39, 42, 26, 50 }, width = 6, shade = -0.3 },
    { polygon = { 23, 52, 14, 70, 28, 54 }, color = "#d5dde8" },
    { ellipse = { 25, 51, 4, 4 }, color = "#e8b890" },
    -- Hood
    { polygon = { 34, 34, 36, 16, 50, 4, 64, 16, 66, 34, 50, 42 } },
    { ellipse = { 51, 26, 10, 10 }, color = "#1b1820" },
    { polygon = { 41, 28, 61, 28, 51, 40 }, shade = -0.35 },
    { ellipse = { 46, 24, 2.6, 1.5 }, color = "#f4f0e6" },
    { ellipse = { 56, 24, 2.6, 1.5 }, color = "#f4f0e6" },
  },
}
