local board = require("board")

---@param ctx Context
local function burn(ctx) ctx:damage(ctx.owner, 2) end

tile {
  name = "Oil",
  text = "Fire spreads at once through connected Oil.",
  color = "#6b5a8a",
  icon = "droplets",
  symbol = "o",
}

tile {
  name = "Fire",
  text = "Deals 2 damage to whoever enters or starts a turn here. Rounds left: {stacks}.",
  color = "#ff7a3c",
  icon = "flame",
  stacks = 2,
  decay = "round_end",
  on_step = burn,
  on_turn_start = burn,
}

---Sets fire to the aim, and to all the oil that is connected to it.
actions.ignite = action {
  args = {},
  on = "actor",
  text = function() return "Place " .. name_of("tile", "fire") .. " there" end,
  run = function(ctx)
    local cells = board.connected(ctx, ctx.cell, "oil")
    ctx:show("burst", cells, "#ff7a3c")
    for _, cell in ipairs(cells) do
      ctx:place(cell, "oil", 0)
      ctx:place(cell, "fire")
    end
  end,
}
