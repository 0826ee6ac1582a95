local moves = require("moves")

local level = amounts.by_difficulty

local GREMLINS = { mad_gremlin = 2, sneaky_gremlin = 2, fat_gremlin = 2, shield_gremlin = 1, gremlin_wizard = 1 }

---With one minion, by its last move.
local SHORT_HANDED = {
  first = { rally = 50, encourage = 30, stab = 20 },
  rally = { encourage = 60, stab = 40 },
  encourage = { rally = 50, stab = 50 },
  stab = { rally = 62, encourage = 38 },
}

---@param ctx Context
---@return string
local function next_move(ctx)
  local minions, last = #ctx:allies() - 1, ctx.actor.last_card
  if minions == 1 then return moves.roll(ctx, SHORT_HANDED[last] or SHORT_HANDED.first) end
  local weights = minions == 0 and { rally = 75, stab = 25 } or { encourage = 66, stab = 34 }
  weights[last or ""] = nil
  return moves.roll(ctx, weights)
end

monster {
  name = "Gremlin Leader",
  text = "Calls more gremlins when it runs short. They flee when it dies.",
  color = "#c9705a",
  icon = "crown",
  hp = { 140, 148 },
  cards = {
    card { name = "Stab", target = targets.hero(), actions = { actions.attack(6, { times = 3 }) } },
    card {
      name = "Encourage",
      actions = {
        actions.gain("strength", level(3, { [3] = 4, [18] = 5 }), { to = targets.all_allies() }),
        actions.flat_block(level(6, { [18] = 10 }), { to = targets.all_others() }),
      },
    },
    card {
      name = "Rally",
      text = "Summon two gremlins.",
      play = function(ctx)
        for _ = 1, 2 do
          moves.summon(ctx, moves.roll(ctx, GREMLINS), -1)
        end
      end,
    },
  },
  deck = next_move,
  by_difficulty = { [8] = { hp = { 145, 155 } } },
  on_battle_start = { actions.gain("minion", 1, { to = targets.all_others() }) },
  on_death = moves.end_the_fight,
}
