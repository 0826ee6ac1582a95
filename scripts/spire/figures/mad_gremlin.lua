local blob = require("curves").blob

figure {
  id = "mad_gremlin",
  color = "#dd6a55",
  icon = "angry",
  scale = 0.7,
  shapes = {
    -- Body
    { line = { 45, 74, 37, 84, 39, 92, 32, 93 }, width = 7, shade = -0.2 },
    { line = { 58, 74, 67, 83, 68, 92, 62, 93 }, width = 7, shade = -0.3 },
    { line = { 60, 56, 76, 58, 83, 47 }, width = 6, shade = -0.25 },
    { polygon = { 78, 46, 78, 35, 83, 42, 87, 33, 88, 43, 95, 39, 87, 51 }, color = "#e8e0c8" },
    { ellipse = { 52, 65, 14, 15 }, shade = -0.1 },
    { polygon = { 38, 72, 66, 72, 63, 83, 56, 79, 51, 85, 46, 79, 40, 82 }, color = "#6b4a30" },
    { line = { 43, 58, 29, 67, 18, 61 }, width = 6 },
    { polygon = { 20, 56, 12, 48, 14, 57, 4, 54, 11, 62, 3, 65, 17, 67 }, color = "#e8e0c8" },
    -- Head
    { polygon = { 34, 26, 32, 8, 42, 17, 47, 2, 53, 16, 64, 7, 61, 27 }, color = "#ffb050" },
    { polygon = { 30, 32, 8, 22, 17, 39, 30, 44 }, shade = -0.15 },
    { polygon = { 62, 30, 88, 17, 79, 37, 62, 44 }, shade = -0.15 },
    { polygon = { 66, 34, 81, 24, 75, 36 }, shade = -0.45 },
    { ellipse = { 46, 38, 21, 18 } },
    { polygon = { 28, 30, 40, 36, 38, 41, 30, 39 }, color = "#fff2b0" },
    { polygon = { 46, 36, 60, 29, 58, 39, 48, 41 }, color = "#fff2b0" },
    { ellipse = { 34, 37, 1.6, 2 }, color = "#1b1820" },
    { ellipse = { 52, 37, 1.6, 2 }, color = "#1b1820" },
    { polygon = blob { 29, 44, 43, 46, 59, 43, 54, 55, 34, 55 }, color = "#1b1820" },
    { polygon = { 33, 45, 36, 50, 39, 45, 43, 50, 46, 45, 50, 50, 54, 44 }, color = "#ffffff" },
  },
}
