local moves = require("moves")
local picks = require("picks")

local level = amounts.by_difficulty

local partner = targeting {
  text = "Another {ally}",
  pick = function(ctx)
    return picks.one(ctx, picks.preferring(ctx:allies(), function(ally) return ally ~= ctx.actor end))
  end,
}

---@param ctx Context
---@return string
local function next_move(ctx)
  local other = #ctx:allies() > 1 and "defend" or "fury"
  if moves.twice(ctx, "slash") then return other end
  return (moves.twice(ctx, other) or ctx:random(100) <= 65) and "slash" or other
end

monster {
  name = "Centurion",
  text = "Shields its partner, and rages once it is alone.",
  color = "#c9984a",
  icon = "shield",
  hp = { 76, 80 },
  cards = {
    card { name = "Slash", target = targets.hero(), actions = { actions.attack(level(12, { [2] = 14 })) } },
    card { name = "Fury", target = targets.hero(), actions = { actions.attack(level(6, { [2] = 7 }), { times = 3 }) } },
    card { name = "Defend", actions = { actions.flat_block(level(15, { [17] = 20 }), { to = partner() }) } },
  },
  deck = next_move,
  by_difficulty = { [7] = { hp = { 78, 83 } } },
}
