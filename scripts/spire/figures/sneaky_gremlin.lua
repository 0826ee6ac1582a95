local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "sneaky_gremlin",
  color = "#b0a35f",
  icon = "venetian-mask",
  scale = 0.62,
  shapes = {
    -- Body
    { line = bend { 72, 74, 92, 80, 93, 62 }, width = 3, shade = -0.3 },
    { line = { 52, 76, 42, 84, 46, 92, 38, 93 }, width = 6, shade = -0.15 },
    { line = { 66, 76, 76, 85, 76, 93, 70, 93 }, width = 6, shade = -0.3 },
    { polygon = blob { 42, 44, 70, 44, 82, 80, 66, 77, 58, 85, 44, 78 }, color = "#4a4f68" },
    -- Head
    { polygon = { 56, 38, 86, 26, 76, 44, 58, 50 }, shade = -0.1 },
    { polygon = blob { 24, 32, 44, 20, 74, 14, 63, 36, 62, 60, 30, 60 }, color = "#5a607e" },
    { ellipse = { 41, 45, 15, 13 } },
    { polygon = { 30, 44, 15, 52, 31, 53 }, shade = 0.1 },
    { polygon = { 28, 38, 55, 37, 55, 46, 27, 45 }, color = "#1b1820" },
    { ellipse = { 33, 42, 3, 1.8 }, color = "#fff2b0" },
    { ellipse = { 46, 42, 3.6, 1.9 }, color = "#fff2b0" },
    { line = bend { 35, 53, 44, 55, 50, 50 }, width = 1.8, color = "#1b1820" },
    -- Knife
    { polygon = { 28, 67, 28, 74, 12, 73, 1, 64 }, color = "#e6edf5" },
    { line = { 54, 62, 45, 72, 35, 71 }, width = 5.5, shade = -0.1 },
    { line = { 29, 64, 29, 77 }, width = 2.6, color = "#f2c85b" },
    { ellipse = { 34, 71, 4, 4 } },
  },
}
