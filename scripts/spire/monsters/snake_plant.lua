local moves = require("moves")

local level = amounts.by_difficulty

---@param ctx Context
---@return string
local function harder_move(ctx)
  if moves.lately(ctx, "enfeebling_spores") then return "chomp" end
  return (moves.twice(ctx, "chomp") or ctx:random(100) <= 35) and "enfeebling_spores" or "chomp"
end

monster {
  name = "Snake Plant",
  text = "Bites three times, and toughens with each blow that it takes.",
  color = "#6fb04a",
  icon = "sprout",
  hp = { 75, 79 },
  statuses = { malleable = 3 },
  cards = {
    card { name = "Chomp", target = targets.hero(), actions = { actions.attack(level(7, { [2] = 8 }), { times = 3 }) } },
    card {
      name = "Enfeebling Spores",
      target = targets.hero(),
      actions = { actions.apply("frail", 2), actions.apply("weak", 2) },
    },
  },
  deck = { weights = { chomp = 65, enfeebling_spores = 35 }, max_streak = { chomp = 2, enfeebling_spores = 1 } },
  by_difficulty = { [7] = { hp = { 78, 82 } }, [17] = { deck = harder_move } },
}
