local moves = require("moves")

local level = amounts.by_difficulty

---Her daggers' places in the order of play, as they are filled. Her own is 0.
local PLACES = { 2, -1, 1, -2 }

---@param ctx Context
local function summon(ctx)
  local taken, left = {}, ctx.difficulty >= 18 and 2 or 1
  for _, dagger in ipairs(ctx:units { kind = "dagger" }) do
    -- Those that she starts with have no place yet.
    local wanted = dagger.initiative ~= 0 and dagger.initiative or dagger.number < ctx.actor.number and -1 or 2
    local place = taken[wanted] and (wanted < 0 and -2 or 1) or wanted
    taken[place] = true
    ctx:set_initiative(dagger, place)
  end
  for _, place in ipairs(PLACES) do
    if left > 0 and not taken[place] then
      moves.summon(ctx, "dagger", place)
      left = left - 1
    end
  end
end

---By her last move.
local ODDS = {
  summon = { snake_strike = 33, summon = 33, big_bite = 34 },
  snake_strike = { summon = 49, big_bite = 51 },
  big_bite = { snake_strike = 50, summon = 50 },
}

---@param ctx Context
---@return string
local function next_move(ctx)
  local odds = ODDS[ctx.actor.last_card]
  if not odds then return "summon" end
  local move = moves.roll(ctx, odds)
  local is_barred = move == "summon" and (moves.twice(ctx, "summon") or #ctx:units { kind = "dagger" } >= 4)
  return is_barred and "snake_strike" or move
end

monster {
  name = "Reptomancer",
  text = "Calls up living daggers, which stop when she dies.",
  color = "#4fa86a",
  icon = "wand-sparkles",
  hp = { 180, 190 },
  cards = {
    card { name = "Summon", text = "Summon a Dagger, or two from difficulty 18, up to four.", play = summon },
    card {
      name = "Snake Strike",
      target = targets.hero(),
      actions = { actions.attack(level(13, { [3] = 16 }), { times = 2 }), actions.apply("weak", 1) },
    },
    card { name = "Big Bite", target = targets.hero(), actions = { actions.attack(level(30, { [3] = 34 })) } },
  },
  deck = next_move,
  by_difficulty = { [8] = { hp = { 190, 200 } } },
  on_death = moves.end_the_fight,
}
