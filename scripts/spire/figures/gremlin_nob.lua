local blob = require("curves").blob
local bend = require("curves").bend

figure {
  id = "gremlin_nob",
  color = "#cf5a48",
  icon = "megaphone",
  scale = 1.4,
  shapes = {
    -- Body
    { line = { 48, 68, 39, 80, 41, 90 }, width = 12, shade = -0.2 },
    { line = { 64, 68, 72, 80, 72, 90 }, width = 12, shade = -0.35 },
    { ellipse = { 38, 93, 10, 3.6 }, shade = -0.3 },
    { ellipse = { 71, 93, 10, 3.6 }, shade = -0.45 },
    { line = { 74, 34, 88, 49, 85, 63 }, width = 12, shade = -0.3 },
    { ellipse = { 84, 67, 7.5, 7.5 }, shade = -0.2 },
    { polygon = blob { 26, 26, 58, 14, 86, 26, 74, 54, 68, 72, 42, 72, 36, 52 }, shade = -0.08 },
    { polygon = blob { 42, 42, 64, 42, 64, 66, 45, 66 }, shade = 0.2 },
    { line = bend { 42, 48, 53, 51, 65, 47 }, width = 1.5, shade = -0.35 },
    { line = { 53, 51, 54, 63 }, width = 1.5, shade = -0.35 },
    { polygon = { 39, 65, 72, 65, 73, 78, 65, 75, 57, 85, 49, 76, 39, 79 }, color = "#6b4a30" },
    { line = { 40, 66, 71, 66 }, width = 4, color = "#6b4a30", shade = -0.35 },
    { ellipse = { 54, 66, 4, 4 }, color = "#e8e0c8" },
    { polygon = { 68, 22, 73, 9, 77, 23, 88, 15, 84, 30 }, color = "#e8e0c8" },
    { ellipse = { 75, 28, 11, 7 }, color = "#5c6478" },
    -- Club
    { line = { 20, 70, 13, 28 }, width = 4.5, color = "#e8e0c8", shade = -0.2 },
    { ellipse = { 12, 21, 10, 10 }, color = "#e8e0c8" },
    { polygon = { 7, 27, 18, 27, 17, 35, 9, 35 }, color = "#e8e0c8" },
    { ellipse = { 8, 22, 2.4, 3 }, color = "#1b1820" },
    { ellipse = { 15, 22, 2.4, 3 }, color = "#1b1820" },
    { line = { 35, 35, 30, 53, 21, 57 }, width = 11 },
    { ellipse = { 18, 57, 7, 7 }, shade = 0.1 },
    -- Head
    { polygon = { 39, 17, 29, 11, 28, 1, 35, 8, 44, 11 }, color = "#e8e0c8" },
    { polygon = { 54, 17, 65, 11, 66, 1, 59, 8, 50, 11 }, color = "#e8e0c8" },
    { polygon = { 56, 20, 68, 18, 58, 28 }, shade = -0.3 },
    { polygon = blob { 34, 9, 58, 9, 61, 38, 46, 42, 31, 38 }, shade = 0.08 },
    { polygon = { 35, 19, 43, 22, 42, 25, 36, 24 }, color = "#fff2b0" },
    { polygon = { 47, 22, 56, 18, 54, 24, 48, 25 }, color = "#fff2b0" },
    { line = { 34, 18, 45, 22, 57, 17 }, width = 2.2, shade = -0.6 },
    { polygon = blob { 34, 29, 56, 29, 53, 38, 37, 38 }, color = "#1b1820" },
    { polygon = { 36, 36, 35, 26, 41, 36 }, color = "#e8e0c8" },
    { polygon = { 49, 36, 54, 26, 54, 36 }, color = "#e8e0c8" },
  },
}
