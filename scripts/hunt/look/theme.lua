-- A moonlit forest, which turns red where a boss waits.

local scenery = require("scenery")

---@param moon string
---@param far string
---@param near string
---@return Shape[]
local function forest(moon, far, near)
  return scenery.join(
    scenery.stars(110, "#cfdcffb0"),
    scenery.orb(17, 43, 4.2, moon),
    { { ellipse = { 15.8, 42, 0.9, 0.8 }, color = moon, shade = -0.1 } },
    { { ellipse = { 18.4, 44.4, 1.2, 1 }, color = moon, shade = -0.08 } },
    scenery.ridge { base = 60.2, height = 9, count = 5, color = far },
    scenery.pines { base = 60.2, height = 11, count = 36, color = far, seed = 5 },
    { { glow = { 80, 60, 110, 6 }, color = moon .. "28" } },
    scenery.pines { base = 63, height = 15, count = 15, color = near, seed = 8 }
  )
end

local claws = {
  { glow = { 50, 46, 46, 26 }, color = "#f08a3050" },
  { polygon = { 56, 51, 68, 41, 85, 35, 80, 49, 69, 54 }, color = "#ffc860", mirror = true },
  { ellipse = { 71, 46, 1.8, 5.6 }, color = "#090b16", mirror = true },
}
for _, x in ipairs { 31, 50, 69 } do
  local slash = { x + 10, 68, x + 6, 90, x, 107, x - 11, 123, x - 5, 103, x + 0.5, 87 }
  table.insert(claws, { polygon = slash, color = "#e2565c" })
end

theme {
  backdrop = {
    sky = { "#070915", "#2a3060" },
    ground = { "#171a33", "#080a14" },
    shapes = forest("#e4ebff", "#1a1f42", "#0d1024"),
  },
  board = { floor = "#3a3f63", patches = "#35584f", wall = "#6a7096" },
  music = "night_walk",
  places = {
    {
      room = "boss",
      backdrop = {
        sky = { "#0e0712", "#55222f" },
        ground = { "#251320", "#0b070e" },
        shapes = forest("#ffb49a", "#33172a", "#170b17"),
      },
      board = { floor = "#4a3a56", patches = "#5c3a40", wall = "#7d6683" },
      music = "the_chase",
    },
  },
  scenery = scenery.join(
    scenery.ridge { base = 40, height = 7, count = 3 },
    scenery.pines { base = 39, height = 25, count = 9, seed = 4 }
  ),
  cards = { monster_back = { shapes = claws }, back = { icon = "moon-star" } },
}
