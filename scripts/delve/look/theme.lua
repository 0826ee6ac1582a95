-- Wet rock and lamplight, with crystals that burn red in the deepest room.

local scenery = require("scenery")

---@param light string
---@param far string
---@param near string
---@return Shape[]
local function cavern(light, far, near)
  return scenery.join(
    { { glow = { 60, 52, 90, 34 }, color = light .. "38" } },
    scenery.ridge { base = 60.2, height = 22, count = 16, color = far, seed = 3 },
    { { polygon = { 0, -120, 160, -120, 160, 0.2, 0, 0.2 }, color = near } },
    scenery.ridge { base = 0, height = -34, count = 21, color = far, seed = 6 },
    scenery.ridge { base = 0, height = -20, count = 13, color = near, seed = 2 },
    scenery.ridge { base = 61, height = 9, count = 23, color = near, seed = 9 },
    scenery.row(11, 5, function(x, luck)
      local y, size = 60 + 3 * luck, 2 + 3 * (x % 1)
      return {
        { glow = { x, y - size / 2, size * 2.6, size * 2 }, color = light .. "58" },
        {
          polygon = { x - 0.7, y, x - 0.9, y - size * 0.7, x, y - size, x + 0.7, y - size * 0.7, x + 0.5, y },
          color = light,
        },
        { polygon = { x + 0.3, y, x + 1.9, y - size * 0.6, x + 1.3, y }, color = light, shade = -0.35 },
      }
    end)
  )
end

theme {
  palette = {
    background = "#070d0e",
    panel = "#152426",
    edge = "#35514f",
    text = "#e4efe9",
    muted = "#93b0aa",
    light = "#c9efe4",
    accent = "#ffc86a",
    ally = "#58b8e0",
    enemy = "#d0583c",
  },
  fonts = { title = "sans" },
  backdrop = {
    sky = { "#060c0d", "#143634" },
    ground = { "#0b1819", "#050909" },
    shapes = cavern("#6fe0c8", "#112a2a", "#081313"),
  },
  board = { floor = "#46524e", patches = "#5a5440", wall = "#5f746c" },
  music = "dripping_dark",
  places = {
    {
      room = "boss",
      backdrop = {
        sky = { "#0c0707", "#40200f" },
        ground = { "#190e0a", "#080505" },
        shapes = cavern("#ff9a50", "#2c170e", "#130a07"),
      },
      board = { floor = "#574a42", wall = "#7a6252" },
      music = "the_bell",
    },
  },
  scenery = scenery.ridge { base = 40, height = 19, count = 11, seed = 7 },
  cards = {
    corners = 3,
    trim = "#9db5ad",
    back = { icon = "pickaxe" },
    monster_back = { color = "#a0603c", icon = "bell" },
  },
}
