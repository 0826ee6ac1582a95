local moves = require("moves")

local level = amounts.by_difficulty

local FEEDING = { double_strike = 50, suck = 50 }

---@param opener string|fun(ctx: Context): string
---@return MoveTable
local function opening_with(opener)
  return {
    opener = opener,
    weights = { fell = 20, double_strike = 40, suck = 40 },
    after = { fell = FEEDING, stunned = FEEDING },
    after_two = { double_strike = { fell = 20, suck = 80 }, suck = { fell = 20, double_strike = 80 } },
  }
end

monster {
  name = "Shelled Parasite",
  text = "Drinks what it takes from you. Strip its armour to stun it.",
  color = "#8a9a6a",
  icon = "shell",
  hp = { 68, 72 },
  block = 14,
  statuses = { plated_armor = 14 },
  cards = {
    card {
      name = "Double Strike",
      target = targets.hero(),
      actions = { actions.attack(level(6, { [2] = 7 }), { times = 2 }) },
    },
    card {
      name = "Suck",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 12 })), actions.heal(amounts.dealt()) },
    },
    card {
      name = "Fell",
      target = targets.hero(),
      actions = { actions.attack(level(18, { [2] = 21 })), actions.apply("frail", 2) },
    },
    card { name = "Stunned", actions = { actions.wait() } },
  },
  deck = opening_with(moves.one_of(FEEDING)),
  by_difficulty = { [7] = { hp = { 70, 75 } }, [17] = { deck = opening_with("fell") } },
  on_status_lost = function(ctx, loss)
    if loss.status == "plated_armor" then moves.stun(ctx) end
  end,
}
