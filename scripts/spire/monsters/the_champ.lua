local moves = require("moves")

local level = amounts.by_difficulty

counter { name = "Angered" }

---@param ctx Context
---@return string
local function next_move(ctx)
  local champ, last = ctx.actor, ctx.actor.last_card
  local has_executed, stances = moves.lately(ctx, "execute"), moves.times_made(ctx, "defensive_stance")
  if last == "anger" or last == "execute" then ctx:set(champ, "angered", 1) end
  if champ:counter("angered") > 0 then
    if not has_executed then return "execute" end
  elseif moves.is_below_half(ctx) then
    return "anger"
  elseif moves.coming_round(ctx) % 4 == 0 then
    return "taunt"
  end
  local roll, was_guarding = ctx:random(100) - 1, last == "defensive_stance"
  if roll <= (ctx.difficulty >= 19 and 30 or 15) and not was_guarding and stances < 2 then return "defensive_stance" end
  if roll <= 30 and last ~= "gloat" and not was_guarding then return "gloat" end
  if roll <= 55 and last ~= "face_slap" then return "face_slap" end
  return last == "heavy_slash" and "face_slap" or "heavy_slash"
end

monster {
  name = "The Champ",
  text = "Toys with you until he is down to half his HP.",
  color = "#5a7fd0",
  icon = "trophy",
  hp = 420,
  cards = {
    card { name = "Heavy Slash", target = targets.hero(), actions = { actions.attack(level(16, { [4] = 18 })) } },
    card {
      name = "Face Slap",
      target = targets.hero(),
      actions = { actions.attack(level(12, { [4] = 14 })), actions.apply("frail", 2), actions.apply("vulnerable", 2) },
    },
    card {
      name = "Defensive Stance",
      actions = {
        actions.flat_block(level(15, { [9] = 18, [19] = 20 })),
        actions.gain("metallicize", level(5, { [9] = 6, [19] = 7 })),
      },
    },
    card { name = "Gloat", actions = { actions.gain("strength", level(2, { [4] = 3, [19] = 4 })) } },
    card {
      name = "Taunt",
      target = targets.hero(),
      actions = { actions.apply("weak", 2), actions.apply("vulnerable", 2) },
    },
    card { name = "Anger", actions = { moves.cleanse(), actions.gain("strength", level(6, { [4] = 9, [19] = 12 })) } },
    card { name = "Execute", target = targets.hero(), actions = { actions.attack(10, { times = 2 }) } },
  },
  deck = next_move,
  by_difficulty = { [9] = { hp = 440 } },
}
