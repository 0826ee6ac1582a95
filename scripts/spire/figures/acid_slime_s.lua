local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "acid_slime_s",
  color = "#9bd94a",
  icon = "droplet",
  scale = 0.55,
  shapes = {
    -- Body
    { ellipse = { 50, 91, 38, 5 }, shade = -0.35 },
    { polygon = blob { 14, 95, 16, 60, 44, 42, 56, 22, 64, 44, 84, 60, 88, 95 }, shade = -0.15 },
    { polygon = blob { 19, 88, 21, 61, 46, 46, 70, 50, 78, 86 } },
    { ellipse = { 34, 58, 6, 3.5 }, shade = 0.6 },
    { ellipse = { 70, 78, 4, 4 }, shade = 0.35 },
    { ellipse = { 74, 34, 4, 4 }, shade = 0.2 },
    -- Face
    { ellipse = { 31, 70, 5, 6.5 }, color = "#1b1820" },
    { ellipse = { 51, 70, 5.5, 7 }, color = "#1b1820" },
    { ellipse = { 29.5, 68, 1.8, 2 }, color = "#ffffff" },
    { ellipse = { 49.5, 68, 2, 2.2 }, color = "#ffffff" },
    { line = bend { 34, 81, 40, 85, 47, 81 }, width = 2.5, color = "#1b1820" },
    { ellipse = { 40, 87, 3.5, 4 }, color = "#e0607a" },
  },
}
