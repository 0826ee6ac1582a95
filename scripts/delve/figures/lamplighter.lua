figure {
  name = "Lamplighter",
  color = "#f2d06b",
  icon = "lamp",
  shapes = {
    -- Glow
    { ellipse = { 80, 26, 19, 19 }, color = "#ffd86a30" },
    { ellipse = { 80, 26, 12, 12 }, color = "#ffd86a50" },
    -- Coat
    { polygon = { 36, 36, 58, 36, 68, 90, 26, 90 }, color = "#35506a" },
    { polygon = { 44, 38, 50, 38, 52, 90, 42, 90 }, color = "#35506a", shade = 0.25 },
    { ellipse = { 39, 93, 8, 3 }, color = "#1b1820" },
    { ellipse = { 55, 93, 8, 3 }, color = "#1b1820" },
    { line = { 34, 62, 60, 62 }, width = 4 },
    -- Pole and lamp
    { line = { 70, 94, 70, 8, 80, 6, 80, 16 }, width = 3, color = "#6b4a30", shade = 0.2 },
    { polygon = { 74, 18, 86, 18, 88, 34, 72, 34 }, color = "#1b1820" },
    { polygon = { 76, 21, 84, 21, 85, 31, 75, 31 }, shade = 0.4 },
    { line = { 56, 42, 69, 54 }, width = 7, color = "#35506a" },
    { ellipse = { 70, 54, 4, 4 }, color = "#e8b890" },
    -- Head
    { ellipse = { 47, 27, 10, 11 }, color = "#e8b890" },
    { line = { 38, 38, 56, 38 }, width = 5 },
    { polygon = { 36, 38, 42, 38, 38, 56, 31, 54 } },
    { ellipse = { 47, 18, 18, 4 }, color = "#24364a" },
    { polygon = { 38, 18, 40, 4, 54, 4, 56, 18 }, color = "#24364a" },
    { line = { 39, 15, 55, 15 }, width = 2.5 },
    { ellipse = { 44, 27, 1.5, 1.8 }, color = "#1b1820" },
    { ellipse = { 52, 27, 1.5, 1.8 }, color = "#1b1820" },
  },
}
