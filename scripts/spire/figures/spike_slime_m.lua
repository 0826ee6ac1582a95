local blob = require("curves").blob

figure {
  id = "spike_slime_m",
  color = "#8496cf",
  icon = "mountain",
  scale = 0.82,
  shapes = {
    -- Spikes
    {
      polygon = { 20, 52, 10, 30, 31, 38, 35, 12, 49, 32, 65, 12, 67, 38, 89, 30, 79, 54, 97, 60, 80, 72 },
      color = "#e8e0c8",
    },
    { polygon = { 35, 12, 49, 32, 40, 36 }, color = "#e8e0c8", shade = -0.25 },
    { polygon = { 65, 12, 67, 38, 59, 34 }, color = "#e8e0c8", shade = -0.25 },
    -- Body
    { ellipse = { 50, 91, 45, 5 }, shade = -0.45 },
    { polygon = blob { 6, 96, 14, 50, 46, 24, 80, 44, 92, 96 }, shade = -0.25 },
    { polygon = blob { 14, 89, 19, 52, 46, 30, 72, 46, 78, 89 } },
    { ellipse = { 38, 41, 7, 3.4 }, shade = 0.5 },
    { polygon = { 62, 62, 77, 54, 70, 70 }, color = "#e8e0c8" },
    { polygon = { 64, 79, 80, 76, 69, 86 }, color = "#e8e0c8", shade = -0.1 },
    -- Face
    { polygon = { 20, 53, 33, 59, 30, 65, 22, 63 }, color = "#fff2b0" },
    { polygon = { 41, 59, 57, 52, 55, 63, 44, 65 }, color = "#fff2b0" },
    { ellipse = { 27, 61, 1.8, 2.8 }, color = "#1b1820" },
    { ellipse = { 48, 60.5, 2, 3.2 }, color = "#1b1820" },
    {
      polygon = { 20, 73, 27, 76, 32, 72, 38, 77, 44, 72, 54, 73, 48, 83, 42, 80, 36, 85, 30, 80, 24, 82 },
      color = "#1b1820",
    },
  },
}
