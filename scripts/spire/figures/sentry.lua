figure {
  id = "sentry",
  color = "#5fc9d0",
  icon = "scan-eye",
  shapes = {
    -- Glow
    { ellipse = { 50, 92, 20, 4 }, color = "#5fc9d055" },
    { ellipse = { 50, 47, 27, 27 }, color = "#5fc9d028" },
    -- Stones
    { polygon = { 50, 2, 67, 24, 62, 32, 38, 32, 33, 24 }, color = "#8a93a3" },
    { polygon = { 50, 2, 67, 24, 62, 32, 50, 32 }, color = "#8a93a3", shade = -0.3 },
    { polygon = { 36, 62, 64, 62, 67, 68, 50, 90, 33, 68 }, color = "#8a93a3" },
    { polygon = { 50, 62, 64, 62, 67, 68, 50, 90 }, color = "#8a93a3", shade = -0.3 },
    { polygon = { 27, 34, 30, 47, 27, 60, 17, 47 }, color = "#8a93a3", shade = -0.1, mirror = true },
    { line = { 50, 13, 45, 21, 50, 28, 55, 21, 50, 13 }, width = 1.6, shade = 0.3 },
    { line = { 42, 68, 50, 78, 58, 68 }, width = 1.6, shade = 0.3 },
    { line = { 38, 32, 62, 32 }, width = 2, color = "#f2c85b" },
    { line = { 37, 62, 63, 62 }, width = 2, color = "#f2c85b" },
    -- Eye
    { ellipse = { 50, 47, 14, 12.5 }, color = "#f2c85b", shade = -0.25 },
    { ellipse = { 48, 47, 11, 10 }, shade = -0.65 },
    { ellipse = { 46, 47, 7, 7 }, shade = 0.15 },
    { ellipse = { 44.6, 47, 2.2, 5 }, color = "#ffffff" },
  },
}
