local moves = require("moves")

local level = amounts.by_difficulty

---@param ctx Context
---@return string
local function next_move(ctx)
  local is_hard, missing = ctx.difficulty >= 17, 0
  for _, ally in ipairs(ctx:allies()) do
    missing = missing + ally.max_hp - ally.hp
  end
  if missing >= (is_hard and 21 or 16) and not moves.twice(ctx, "heal") then return "heal" end
  if moves.twice(ctx, "attack_debuff") or (is_hard and ctx.actor.last_card == "attack_debuff") then return "buff" end
  return (moves.twice(ctx, "buff") or ctx:random(100) <= 60) and "attack_debuff" or "buff"
end

monster {
  name = "Mystic",
  text = "Heals and strengthens her side.",
  color = "#7fc9a8",
  icon = "heart-pulse",
  hp = { 48, 56 },
  cards = {
    card {
      name = "Attack Debuff",
      target = targets.hero(),
      actions = { actions.attack(level(8, { [2] = 9 })), actions.apply("frail", 2) },
    },
    card {
      name = "Buff",
      actions = { actions.gain("strength", level(2, { [2] = 3, [17] = 4 }), { to = targets.all_allies() }) },
    },
    card { name = "Heal", actions = { actions.mend(level(16, { [17] = 20 }), { to = targets.all_allies() }) } },
  },
  deck = next_move,
  by_difficulty = { [7] = { hp = { 50, 58 } } },
}
