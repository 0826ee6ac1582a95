local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "jaw_worm",
  color = "#c9975a",
  icon = "worm",
  scale = 1.05,
  shapes = {
    -- Coils
    { polygon = { 82, 76, 97, 52, 95, 82 }, shade = -0.35 },
    { ellipse = { 85, 84, 11, 11 }, shade = -0.3 },
    { polygon = { 68, 66, 79, 55, 80, 72 }, color = "#e8e0c8", shade = -0.2 },
    { ellipse = { 71, 81, 14, 14 }, shade = -0.15 },
    { polygon = { 60, 50, 76, 44, 68, 62 }, color = "#e8e0c8", shade = -0.2 },
    { ellipse = { 54, 76, 17, 19 }, shade = -0.25 },
    { polygon = { 56, 30, 73, 27, 64, 44 }, color = "#e8e0c8", shade = -0.1 },
    { ellipse = { 50, 56, 18, 20 }, shade = -0.1 },
    { line = bend { 38, 68, 46, 74, 58, 72 }, width = 3, shade = 0.25 },
    { line = bend { 40, 80, 48, 86, 60, 85 }, width = 3, shade = 0.15 },
    -- Mouth
    { polygon = { 10, 30, 46, 30, 48, 58, 14, 62, 24, 46 }, color = "#571c28" },
    { polygon = blob { 18, 56, 32, 48, 44, 52, 38, 60 }, color = "#d9667a" },
    { polygon = { 10, 30, 13, 43, 18, 32, 22, 43, 26, 34, 30, 43, 34, 35, 38, 42, 41, 34, 30, 26 }, color = "#e8e0c8" },
    { polygon = { 10, 61, 12, 49, 18, 59, 22, 51, 26, 59, 30, 52, 35, 59, 30, 66 }, color = "#e8e0c8" },
    { polygon = blob { 2, 56, 26, 62, 46, 52, 55, 42, 56, 66, 26, 73, 10, 68 }, shade = -0.05 },
    { polygon = blob { 0, 32, 12, 14, 42, 8, 62, 20, 62, 46, 48, 48, 40, 34, 18, 31 } },
    { polygon = blob { 14, 20, 40, 12, 54, 19, 38, 19 }, shade = 0.3 },
    { ellipse = { 39, 25, 4, 3.4 }, color = "#fff2b0" },
    { ellipse = { 38, 25, 1.3, 2.8 }, color = "#1b1820" },
    { line = { 33, 23, 44, 19.5 }, width = 2.2, shade = -0.55 },
    { ellipse = { 12, 25, 1.5, 1 }, shade = -0.6 },
  },
}
