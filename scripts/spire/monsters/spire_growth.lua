local moves = require("moves")

local level = amounts.by_difficulty

---@param ctx Context
---@return string
local function next_move(ctx)
  local foe = ctx:enemies()[1]
  local may_constrict = foe and not foe:has("constricted") and ctx.actor.last_card ~= "constrict"
  if may_constrict and ctx.difficulty >= 17 then return "constrict" end
  if ctx:random(2) == 1 and not moves.twice(ctx, "quick_tackle") then return "quick_tackle" end
  if may_constrict then return "constrict" end
  return moves.twice(ctx, "smash") and "quick_tackle" or "smash"
end

monster {
  name = "Spire Growth",
  text = "Wraps you in a grip that never lets go.",
  color = "#7a6fc0",
  icon = "worm",
  hp = 170,
  cards = {
    card { name = "Quick Tackle", target = targets.hero(), actions = { actions.attack(level(16, { [2] = 18 })) } },
    card { name = "Smash", target = targets.hero(), actions = { actions.attack(level(22, { [2] = 25 })) } },
    card {
      name = "Constrict",
      target = targets.hero(),
      actions = { actions.apply("constricted", level(10, { [17] = 12 })) },
    },
  },
  deck = next_move,
  by_difficulty = { [7] = { hp = 190 } },
}
