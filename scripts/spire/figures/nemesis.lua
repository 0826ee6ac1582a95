figure {
  name = "Nemesis",
  color = "#8fb8d0",
  icon = "ghost",
  scale = 1.3,
  shapes = {
    -- Shroud
    { polygon = { 38, 24, 66, 24, 84, 70, 74, 64, 78, 92, 62, 76, 54, 98, 46, 76, 34, 88, 36, 60 }, shade = -0.55 },
    { polygon = { 46, 30, 60, 30, 64, 70, 52, 82, 44, 66 }, shade = -0.25 },
    -- Scythe
    { line = { 30, 94, 22, 8 }, width = 3, color = "#6b4a30" },
    { polygon = { 22, 6, 48, 2, 74, 12, 46, 9, 23, 16 }, color = "#d5dde8" },
    { line = { 42, 40, 27, 50 }, width = 5, color = "#e8e0c8" },
    -- Skull
    { ellipse = { 51, 26, 13, 15 }, shade = -0.65 },
    { ellipse = { 48, 28, 8, 10 }, color = "#e8e0c8" },
    { ellipse = { 44, 26, 2.2, 3 }, color = "#8fe0ff" },
    { ellipse = { 51, 26, 2.2, 3 }, color = "#8fe0ff" },
    { line = { 44, 34, 52, 34 }, width = 1.5, color = "#1b1820" },
  },
}
