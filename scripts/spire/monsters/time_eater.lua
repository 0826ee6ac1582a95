local moves = require("moves")

local level = amounts.by_difficulty

local up_to_half = amount {
  args = {},
  symbol = "X",
  text = "(up to half its max HP)",
  value = function(ctx) return math.max(math.floor(ctx.actor.max_hp / 2) - ctx.actor.hp, 0) end,
}

local AFTER = { head_slam = { reverberate = 68, ripple = 32 }, ripple = { reverberate = 57, head_slam = 43 } }

---@param ctx Context
---@return string
local function next_move(ctx)
  if moves.times_made(ctx, "haste") == 0 and moves.is_below_half(ctx) then return "haste" end
  if moves.twice(ctx, "reverberate") then return moves.roll(ctx, { head_slam = 62, ripple = 38 }) end
  return moves.roll(ctx, AFTER[ctx.actor.last_card] or { reverberate = 45, head_slam = 35, ripple = 20 })
end

monster {
  name = "Time Eater",
  text = "Ends your turn with every twelfth card that you play.",
  color = "#7a9f6a",
  icon = "clock",
  hp = 456,
  statuses = { time_warp = 12 },
  cards = {
    card {
      name = "Reverberate",
      target = targets.hero(),
      actions = { actions.attack(level(7, { [4] = 8 }), { times = 3 }) },
    },
    card {
      name = "Head Slam",
      target = targets.hero(),
      actions = {
        actions.attack(level(26, { [4] = 32 })),
        actions.apply("draw_reduction", 1),
        when(conditions.difficulty(19), { actions.give_card("slimed", 2, "discard") }),
      },
    },
    card {
      name = "Ripple",
      target = targets.hero(),
      actions = {
        actions.flat_block(20),
        actions.apply("vulnerable", 1),
        actions.apply("weak", 1),
        when(conditions.difficulty(19), { actions.apply("frail", 1) }),
      },
    },
    card {
      name = "Haste",
      actions = {
        moves.cleanse(),
        actions.heal(up_to_half()),
        when(conditions.difficulty(19), { actions.flat_block(32) }),
      },
    },
  },
  deck = next_move,
  by_difficulty = { [9] = { hp = 480 } },
}
