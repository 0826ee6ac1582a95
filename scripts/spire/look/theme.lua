-- Iron and parchment. Each act is higher up: the halls, the city, and the sky above it.

local scenery = require("scenery")

local halls = scenery.join(
  scenery.towers { base = 60.2, height = 30, count = 13, color = "#3a271f", seed = 6 },
  { { glow = { 80, 60, 100, 14 }, color = "#e8904838" } }
)
for x = 0, 160, 32 do
  local vault = { x - 16, -90, x + 16, -90, x + 16, 24, x + 9, 27, x + 4.5, 33, x + 3, 40 }
  for _, number in ipairs {
    x + 3,
    58,
    x + 4.2,
    61,
    x - 4.2,
    61,
    x - 3,
    58,
    x - 3,
    40,
    x - 4.5,
    33,
    x - 9,
    27,
    x - 16,
    24,
  } do
    table.insert(vault, number)
  end
  halls = scenery.join(halls, {
    { polygon = vault, color = "#1d1411" },
    { line = { x + 3, 58, x + 3, 40, x + 4.5, 33, x + 9, 27, x + 16, 24 }, width = 0.3, color = "#4a3226" },
    { glow = { x, 45, 11, 11 }, color = "#ff9a4060" },
    { line = { x, 46, x, 49 }, width = 0.5, color = "#0e0908" },
    { polygon = { x - 0.7, 45.6, x, 43.2, x + 0.7, 45.6, x, 46.4 }, color = "#ffd58a" },
  })
end

local city = scenery.join(
  scenery.stars(50, "#ffe2d890"),
  scenery.orb(50, 42, 5.5, "#ffc79a"),
  scenery.towers { base = 60.2, height = 27, count = 19, color = "#4a2a48", seed = 2 },
  scenery.towers { base = 60.4, height = 17, count = 15, color = "#281629", seed = 9 },
  scenery.row(
    34,
    12,
    function(x, luck) return { { line = { x, 59 - 3.4 * luck, x, 58.3 - 3.4 * luck }, width = 0.4, color = "#ffc870" } } end
  )
)

local heights = scenery.join(
  scenery.stars(120, "#d8fff4c0"),
  { { glow = { 45, 36, 60, 10 }, color = "#40e0b050" }, { glow = { 115, 28, 55, 12 }, color = "#7080ff50" } },
  scenery.row(8, 7, function(x, luck)
    local y, size = 30 + 18 * luck, 1.5 + 3 * (x % 1)
    return {
      {
        polygon = { x - size, y, x + size, y, x + size * 0.5, y + size, x - size * 0.2, y + size * 1.9 },
        color = "#12232f",
      },
      { line = { x - size, y, x + size, y }, width = 0.35, color = "#5aa5a5" },
    }
  end),
  scenery.row(22, 4, function(x, luck) return { { glow = { x, 60 - 2 * luck, 13, 4.5 }, color = "#b8e0e860" } } end)
)

theme {
  palette = {
    background = "#120d0c",
    panel = "#2a1f1c",
    edge = "#5a443a",
    text = "#f3e9d8",
    muted = "#b8a493",
    light = "#f5dfc0",
    accent = "#f0b455",
    ally = "#6fb98a",
    enemy = "#c8443a",
  },
  fonts = { body = "serif", bold = "sans" },
  backdrop = { sky = { "#150e0c", "#6a3f26" }, ground = { "#2c1e18", "#0f0a09" }, shapes = halls },
  board = { floor = "#5c463a", patches = "#4a4636" },
  music = "the_halls",
  places = {
    {
      act = 2,
      backdrop = { sky = { "#1b1230", "#b0585a" }, ground = { "#2a1a2c", "#0e0910" }, shapes = city },
      board = { floor = "#554058", patches = "#6a4a50" },
      music = "the_city",
    },
    {
      act = 3,
      backdrop = { sky = { "#050b16", "#1f5560" }, ground = { "#173039", "#060c12" }, shapes = heights },
      board = { floor = "#3b5a66", patches = "#44507a" },
      music = "the_heights",
    },
    { room = "boss", music = "the_gate" },
  },
  scenery = scenery.towers { base = 40, height = 24, count = 11, seed = 3 },
  cards = {
    paper = "#e9dcc0",
    corners = 6,
    back = { icon = "castle" },
    monster_back = { color = "#8a4a30", icon = "flame" },
  },
}
