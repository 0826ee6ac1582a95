figure {
  name = "Bronze Automaton",
  color = "#c98f4a",
  icon = "bot",
  scale = 1.45,
  shapes = {
    -- Legs
    { polygon = { 32, 66, 46, 66, 44, 90, 32, 90 }, shade = -0.4, mirror = true },
    { polygon = { 26, 88, 46, 88, 46, 96, 24, 96 }, shade = -0.2, mirror = true },
    -- Arms
    { line = { 22, 36, 10, 54, 12, 70 }, width = 10, shade = -0.35, mirror = true },
    { ellipse = { 12, 76, 9, 9 }, shade = -0.1, mirror = true },
    { ellipse = { 24, 32, 12, 11 }, shade = 0.1, mirror = true },
    -- Chest
    { polygon = { 26, 26, 74, 26, 66, 68, 34, 68 } },
    { polygon = { 54, 26, 74, 26, 66, 68, 54, 68 }, shade = -0.2 },
    { ellipse = { 49, 44, 11, 11 }, color = "#1b1820" },
    { ellipse = { 49, 44, 7, 7 }, color = "#8fe0ff" },
    { line = { 36, 61, 64, 61 }, width = 2, shade = -0.5 },
    -- Head
    { polygon = { 39, 26, 39, 8, 61, 8, 61, 26 }, shade = 0.1 },
    { line = { 42, 17, 58, 17 }, width = 4, color = "#8fe0ff" },
    { line = { 50, 8, 50, 1 }, width = 2, shade = -0.3 },
  },
}
