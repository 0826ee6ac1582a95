-- The run: what each room of the map holds, and what a victory there earns.

local draw_map = require("map")
local encounters = require("encounters")
local rewards = require("rewards")

local rooms = {
  Fight = { encounter = encounters.ordinary, cards = { rare = 3, uncommon = 40 } },
  Elite = { encounter = encounters.elite, cards = { rare = 10, uncommon = 50 }, relic = true },
  Boss = { encounter = encounters.boss, cards = { rare = math.huge, uncommon = math.huge } },
}

campaign {
  name = "Climb",
  -- Saves and patches that name no campaign mean this one.
  aliases = { "campaign" },
  text = "One act of sixteen floors.",
  map = draw_map,

  enter = function(run, room)
    if room.name == "Rest" then
      rewards.rest(run)
    elseif room.name == "Treasure" then
      rewards.relic(run, "Take one relic from the chest", 2)
    else
      run:fight(room.encounter or rooms[room.name].encounter(run))
    end
  end,

  after_fight = function(run, room)
    if room.last and room.name == "Boss" then return end
    if rooms[room.name].relic then rewards.relic(run, "The elite leaves a relic", 1) end
    rewards.potion(run)
    rewards.cards(run, rooms[room.name].cards)
  end,
}
