local moves = require("moves")

local level = amounts.by_difficulty

counter { name = "Has Implanted" }

local MOVES = { "strong_strike", "implant", "wither", "multi_strike", "flail" }

---By the last move: the odds of each of those, before the implant and after it.
local ODDS = {
  first = { { 0, 0, 34, 33, 33 }, { 0, 0, 34, 33, 33 } },
  strong_strike = { { 0, 11, 22, 33, 33 }, { 1, 0, 25, 37, 37 } },
  implant = { { 11, 0, 22, 33, 33 }, { 11, 0, 22, 33, 33 } },
  wither = { { 14, 14, 0, 36, 36 }, { 16, 0, 0, 42, 42 } },
  multi_strike = { { 15, 15, 30, 0, 39 }, { 18, 0, 36, 0, 46 } },
  flail = { { 14, 14, 29, 43, 0 }, { 17, 0, 33, 50, 0 } },
}

---@param ctx Context
---@param last string?
---@return string
local function move_after(ctx, last)
  local weights = {}
  for place, weight in ipairs((ODDS[last] or ODDS.first)[ctx.actor:counter("has_implanted") + 1]) do
    weights[MOVES[place]] = weight
  end
  return moves.roll(ctx, weights)
end

monster {
  name = "Writhing Mass",
  text = "Changes its plan whenever you hurt it. Do not let it lay its egg.",
  color = "#8a6a8a",
  icon = "shell",
  hp = 160,
  statuses = { reactive = 1, malleable = 3 },
  cards = {
    card { name = "Strong Strike", target = targets.hero(), actions = { actions.attack(level(32, { [2] = 38 })) } },
    card {
      name = "Multi Strike",
      target = targets.hero(),
      actions = { actions.attack(level(7, { [2] = 9 }), { times = 3 }) },
    },
    card {
      name = "Flail",
      target = targets.hero(),
      actions = { actions.attack(level(15, { [2] = 16 })), actions.flat_block(level(15, { [2] = 16 })) },
    },
    card {
      name = "Wither",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 12 })), actions.apply("weak", 2), actions.apply("vulnerable", 2) },
    },
    card {
      name = "Implant",
      text = "Put a Parasite in your deck, for good.",
      play = function(ctx)
        ctx:set(ctx.actor, "has_implanted", 1)
        ctx:add("run", "implants", 1)
      end,
    },
  },
  deck = function(ctx) return move_after(ctx, ctx.actor.last_card) end,
  by_difficulty = { [7] = { hp = 175 } },
  on_attacked = function(ctx, hit)
    if hit.lost == 0 or not ctx.owner:has("reactive") then return end
    ctx:defer(function()
      local dropped = ctx.owner.intent
      if dropped then ctx:set_intent(ctx.owner, move_after(ctx, dropped.id)) end
    end)
  end,
}
