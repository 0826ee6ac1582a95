local moves = require("moves")

local level = amounts.by_difficulty

---@param ctx Context
---@return string
local function next_move(ctx)
  if moves.times_made(ctx, "spike") >= 6 then return "cut" end
  return (ctx.actor.last_card == "cut" or ctx:random(2) == 1) and "spike" or "cut"
end

monster {
  name = "Spiker",
  text = "Hurts whoever hits it, and more as it grows.",
  color = "#8fa0b8",
  icon = "asterisk",
  hp = { 42, 56 },
  statuses = { thorns = 3 },
  cards = {
    card { name = "Cut", target = targets.hero(), actions = { actions.attack(level(7, { [2] = 9 })) } },
    card { name = "Spike", actions = { actions.gain("thorns", 2) } },
  },
  deck = next_move,
  by_difficulty = {
    [2] = { statuses = { thorns = 4 } },
    [7] = { hp = { 44, 60 } },
    [17] = { statuses = { thorns = 7 } },
  },
}
