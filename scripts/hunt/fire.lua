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

---Sets fire to a cell, and to all the oil that is connected to it.
---@param ctx Context
---@param start Cell
local function ignite(ctx, start)
  local cells = board.connected(ctx, start, "oil")
  ctx:show("burst", cells, "#ff7a3c")
  for _, cell in ipairs(cells) do
    ctx:place(cell, "oil", 0)
    ctx:place(cell, "fire")
  end
end

---Sets fire to the aim.
actions.ignite = action {
  args = {},
  on = "actor",
  text = function() return "Place " .. name_of("tile", "fire") .. " there" end,
  run = function(ctx) ignite(ctx, ctx.cell) end,
}

---Covers the card's area with oil, which catches if it touches fire.
actions.pour_oil = action {
  args = {},
  on = "actor",
  text = function() return "Place " .. name_of("tile", "oil") .. " there" end,
  run = function(ctx)
    for _, cell in ipairs(ctx.cells) do
      ctx:place(cell, "oil")
    end
    for _, flame in ipairs(ctx:cells_with("fire")) do
      for _, cell in ipairs(ctx:cells_within(flame, 1)) do
        if ctx:tile(cell, "oil") > 0 then ignite(ctx, cell) end
      end
    end
  end,
}
