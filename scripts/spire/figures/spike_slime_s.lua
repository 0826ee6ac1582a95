local blob = require("curves").blob

figure {
  id = "spike_slime_s",
  color = "#9fb4d9",
  icon = "triangle",
  scale = 0.55,
  shapes = {
    -- Spikes
    { polygon = { 24, 62, 18, 40, 38, 52, 50, 24, 62, 52, 84, 42, 77, 66 }, color = "#e8e0c8" },
    -- Body
    { ellipse = { 50, 91, 38, 5 }, shade = -0.4 },
    { polygon = blob { 12, 95, 20, 56, 50, 42, 80, 56, 90, 95 }, shade = -0.2 },
    { polygon = blob { 18, 88, 24, 59, 50, 47, 72, 58, 78, 88 } },
    { ellipse = { 38, 57, 6, 3 }, shade = 0.6 },
    -- Face
    { polygon = { 23, 66, 36, 71, 34, 77, 25, 75 }, color = "#1b1820" },
    { polygon = { 44, 71, 59, 65, 57, 76, 46, 77 }, color = "#1b1820" },
    { ellipse = { 30, 73, 1.8, 1.8 }, color = "#fff2b0" },
    { ellipse = { 51, 73, 2, 2 }, color = "#fff2b0" },
    { line = { 34, 84, 40, 82, 46, 84 }, width = 2.2, color = "#1b1820" },
  },
}
