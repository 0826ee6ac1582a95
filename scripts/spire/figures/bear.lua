figure {
  name = "Bear",
  color = "#a87050",
  icon = "paw-print",
  scale = 1.15,
  shapes = {
    -- Legs
    { line = { 44, 66, 38, 92 }, width = 9, color = "#3a3440" },
    { line = { 57, 66, 64, 92 }, width = 9, color = "#3a3440" },
    { ellipse = { 35, 94, 8, 3 }, color = "#1b1820" },
    { ellipse = { 62, 94, 8, 3 }, color = "#1b1820" },
    -- Body
    { polygon = { 30, 36, 70, 36, 68, 70, 32, 70 } },
    { line = { 32, 66, 68, 66 }, width = 4, color = "#6b4a30" },
    { line = { 32, 42, 24, 56 }, width = 7, shade = -0.25 },
    { ellipse = { 22, 57, 4.5, 4.5 }, color = "#e8b890" },
    -- Head
    { ellipse = { 48, 24, 11, 12 }, color = "#e8b890" },
    -- Bulk
    { ellipse = { 50, 50, 25, 19 } },
    { line = { 70, 44, 82, 64 }, width = 12, color = "#e8b890" },
    { line = { 30, 44, 18, 64 }, width = 12, color = "#e8b890" },
    { ellipse = { 17, 68, 8, 7 }, color = "#e8b890", shade = -0.1 },
    { ellipse = { 83, 68, 8, 7 }, color = "#e8b890", shade = -0.1 },
    -- Mask
    { ellipse = { 48, 24, 12, 12 }, color = "#e8b890" },
    { ellipse = { 39, 12, 5, 5 }, shade = -0.3 },
    { ellipse = { 58, 12, 5, 5 }, shade = -0.3 },
    { polygon = { 35, 15, 61, 15, 60, 27, 36, 27 }, color = "#d9453a" },
    { ellipse = { 43, 22, 2, 1.5 }, color = "#f4f0e6" },
    { ellipse = { 53, 22, 2, 1.5 }, color = "#f4f0e6" },
    { polygon = { 38, 30, 58, 30, 48, 42 }, color = "#6b4a30" },
  },
}
