local blob = require("curves").blob

local shapes = {
  -- Halo
  { ellipse = { 50, 52, 45, 45 }, color = "#6fd9a81c" },
  { ellipse = { 50, 52, 31, 31 }, color = "#7f6ad930" },
  { line = { 50, 16, 82, 34, 82, 70, 50, 88, 18, 70, 18, 34, 50, 16 }, width = 1.2, color = "#6fd9a888" },
  -- Wraith
  {
    polygon = blob { 32, 44, 36, 26, 52, 22, 68, 30, 68, 54, 74, 72, 62, 66, 60, 80, 50, 68, 40, 78, 37, 64, 27, 66 },
    color = "#5a4a94",
  },
  { polygon = blob { 35, 44, 38, 29, 51, 26, 62, 32, 62, 52, 48, 64, 37, 58 }, color = "#8a78c9" },
  -- Mask
  { polygon = blob { 35, 32, 58, 31, 60, 48, 53, 52, 52, 61, 40, 61, 39, 52, 33, 48 }, color = "#e8e0c8" },
  { polygon = { 36.5, 40, 44, 43, 43, 48, 38, 47 }, color = "#1b1820" },
  { polygon = { 48, 43, 56.5, 39.5, 55, 47, 49, 48 }, color = "#1b1820" },
  { ellipse = { 40.6, 45, 1.4, 1.6 }, shade = 0.2 },
  { ellipse = { 52, 45, 1.5, 1.7 }, shade = 0.2 },
  { polygon = { 45.6, 49, 47.4, 53, 43.8, 53 }, color = "#1b1820" },
  { line = { 43.5, 56, 43.5, 60 }, width = 1, color = "#1b1820" },
  { line = { 46, 56, 46, 60 }, width = 1, color = "#1b1820" },
  { line = { 48.5, 56, 48.5, 60 }, width = 1, color = "#1b1820" },
}

-- Six flames, one at each corner of the halo
for corner = 1, 6 do
  local x, y = 50 + 37 * math.sin(corner * math.pi / 3), 52 + 36 * math.cos(corner * math.pi / 3)
  for _, layer in ipairs { { size = 1, shade = -0.1 }, { size = 0.55, shade = 0.7 } } do
    local outline = { -9, 7, -8, -4, -1, -9, 3, -19, 4, -7, 9, -2, 8, 7, 0, 9 }
    for at = 1, #outline, 2 do
      outline[at], outline[at + 1] = x + outline[at] * layer.size, y + outline[at + 1] * layer.size
    end
    shapes[#shapes + 1] = { polygon = blob(outline), shade = layer.shade }
  end
end

figure {
  id = "hexaghost",
  color = "#6fd9a8",
  icon = "flame",
  scale = 1.6,
  shapes = shapes,
}
