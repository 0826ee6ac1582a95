local moves = require("moves")

local rising = amount {
  args = {},
  value = function(ctx)
    return (ctx.difficulty >= 3 and 40 or 30) + math.min(5 * ctx.actor:counter("special_moves_made"), 30)
  end,
}

---@param ctx Context
---@return string
local function next_move(ctx)
  local has_begun = moves.times_made(ctx, "it_is_time") > 0
  if has_begun or moves.coming_round(ctx) >= (ctx.difficulty >= 18 and 4 or 5) then return "it_is_time" end
  if moves.twice(ctx, "count") then return "glare" end
  return (moves.twice(ctx, "glare") or ctx:random(2) == 1) and "count" or "glare"
end

monster {
  name = "Giant Head",
  text = "Counts down, and then hits harder every round.",
  color = "#9a9488",
  icon = "scan-face",
  hp = 500,
  statuses = { slow = 1 },
  cards = {
    card { name = "Count", target = targets.hero(), actions = { actions.attack(13) } },
    card { name = "Glare", target = targets.hero(), actions = { actions.apply("weak", 1) } },
    card { name = "It Is Time", target = targets.hero(), actions = { actions.attack(rising()) } },
  },
  deck = next_move,
  by_difficulty = { [8] = { hp = 520 } },
}
