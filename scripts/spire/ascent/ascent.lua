-- The whole climb. Its rooms are in rooms/, and its events in events/.

local blessing = require("ascent.blessing")
local fights = require("ascent.fights")
local map = require("ascent.act_map")

counter {
  name = "Gold",
  text = "Shops take it.",
  color = "#e8c15a",
  icon = "coins",
  scope = "run",
  campaign = "ascent",
  shown = true,
  min = 0,
}

---What each level adds to those below it, from 0.
local LEVELS = {
  "The climb as it is meant to be learnt.",
  "More elites.",
  "Ordinary monsters hit harder.",
  "Elites hit harder.",
  "Bosses hit harder.",
  "A new act heals only three quarters of your wounds.",
  "You start hurt.",
  "Ordinary monsters have more HP.",
  "Elites have more HP.",
  "Bosses have more HP.",
  "You start with a curse.",
  "You have one potion slot fewer.",
  "Fewer rewards are upgraded.",
  "Bosses give less Gold.",
  "You have 5 less max HP.",
  "Events are harsher.",
  "Shops charge a tenth more.",
  "Ordinary monsters have better moves.",
  "Elites have better moves.",
  "Bosses have better moves.",
  "The last act has two bosses.",
}

local difficulties = {}
for place, text in ipairs(LEVELS) do
  difficulties[place] = { name = "Ascension " .. place - 1, text = text }
end

campaign {
  name = "Ascent",
  text = "Three acts, with shops, events and a boss atop each.",
  acts = 3,
  difficulties = difficulties,

  start = function(run)
    local level = run.difficulty
    run:set("gold", 99)
    if level >= 14 then run:gain_max_hp(1, -5) end
    local hero = run.heroes[1]
    if level >= 6 then run:lose_hp(1, math.max(hero.hp - math.floor(hero.max_hp * 0.9 + 0.5), 0)) end
    if level >= 10 then run:add_card(1, "ascenders_bane") end
    if level >= 11 then run:add_potion_slots(1, -1) end
    blessing.give(run)
  end,

  map = function(run)
    local floors, bosses = map.floors(run), fights.pool(run, "boss")
    run:set("boss_of_the_act", run:random(#bosses))
    table.insert(floors, { { kind = "boss", encounter = bosses[run:get("boss_of_the_act")].id } })
    if run.act == 3 and run.difficulty >= 20 then table.insert(floors, { { kind = "boss" } }) end
    table.insert(floors, { { kind = run.act < 3 and "boss_chest" or "summit" } })
    return floors
  end,
}
