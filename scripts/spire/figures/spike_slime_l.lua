local blob = require("curves").blob

figure {
  id = "spike_slime_l",
  color = "#7a7cc4",
  icon = "mountain",
  scale = 1.2,
  shapes = {
    -- Spikes
    {
      polygon = { 15, 52, 2, 34, 21, 36, 19, 12, 36, 25, 47, 1, 57, 23, 76, 7, 75, 32, 96, 27, 85, 50, 99, 58, 86, 70 },
      color = "#e8e0c8",
    },
    { polygon = { 47, 1, 57, 23, 48, 26 }, color = "#e8e0c8", shade = -0.25 },
    { polygon = { 76, 7, 75, 32, 68, 29 }, color = "#e8e0c8", shade = -0.25 },
    { polygon = { 19, 12, 36, 25, 28, 31 }, color = "#e8e0c8", shade = -0.25 },
    -- Body
    { ellipse = { 50, 92, 48, 4 }, shade = -0.5 },
    { polygon = blob { 2, 97, 10, 66, 14, 34, 48, 16, 82, 34, 88, 68, 99, 97 }, shade = -0.3 },
    { polygon = blob { 11, 90, 15, 64, 19, 37, 47, 22, 74, 37, 79, 90 } },
    { ellipse = { 36, 31, 8, 3.2 }, shade = 0.45 },
    { polygon = { 58, 36, 71, 26, 67, 44 }, color = "#e8e0c8" },
    { polygon = { 66, 54, 83, 48, 73, 63 }, color = "#e8e0c8" },
    { polygon = { 66, 74, 84, 73, 71, 83 }, color = "#e8e0c8", shade = -0.1 },
    -- Face
    { polygon = { 18, 43, 32, 50, 29, 56, 20, 54 }, color = "#ffb050" },
    { polygon = { 40, 50, 57, 42, 55, 54, 43, 56 }, color = "#ffb050" },
    { ellipse = { 25, 52, 1.6, 3 }, color = "#1b1820" },
    { ellipse = { 48, 51, 1.8, 3.4 }, color = "#1b1820" },
    { polygon = blob { 13, 62, 36, 66, 61, 60, 57, 85, 20, 86 }, color = "#1b1820" },
    { polygon = { 19, 64, 23, 74, 27, 65, 32, 72, 36, 65, 42, 73, 46, 64, 52, 73, 55, 63, 36, 64 }, color = "#e8e0c8" },
    { polygon = { 24, 84, 28, 77, 32, 84, 38, 77, 42, 84, 47, 78, 50, 83, 38, 85.5 }, color = "#e8e0c8" },
  },
}
