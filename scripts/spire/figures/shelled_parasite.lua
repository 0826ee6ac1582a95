figure {
  name = "Shelled Parasite",
  color = "#8a9a6a",
  icon = "shell",
  scale = 1.05,
  shapes = {
    -- Legs
    { line = { 34, 72, 22, 82, 18, 94 }, width = 5, color = "#b0706a" },
    { line = { 50, 76, 44, 94 }, width = 5, color = "#b0706a" },
    { line = { 68, 76, 76, 94 }, width = 5, color = "#b0706a" },
    -- Shell
    { ellipse = { 60, 50, 34, 32 }, shade = -0.25 },
    { ellipse = { 62, 46, 26, 24 } },
    { ellipse = { 66, 44, 16, 15 }, shade = -0.3 },
    { ellipse = { 68, 43, 8, 7 }, shade = 0.2 },
    { polygon = { 48, 22, 52, 6, 60, 19 }, color = "#e8e0c8" },
    { polygon = { 72, 20, 84, 8, 84, 28 }, color = "#e8e0c8" },
    -- Head
    { ellipse = { 28, 62, 18, 15 }, color = "#c9857a" },
    { ellipse = { 20, 56, 3.5, 3.5 }, color = "#ffe24a" },
    { ellipse = { 31, 54, 3.5, 3.5 }, color = "#ffe24a" },
    { ellipse = { 17, 68, 8, 6 }, color = "#1b1820" },
    { polygon = { 11, 64, 15, 72, 18, 63 }, color = "#f4f0e6" },
    { polygon = { 19, 63, 22, 72, 25, 65 }, color = "#f4f0e6" },
  },
}
