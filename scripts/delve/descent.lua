-- Five fights down to the bell, with stops between them.

local picks = require("picks")
local rewards = require("descent.rewards")

counter {
  name = "Silver",
  text = "The Peddler takes it.",
  color = "#cfd6e0",
  icon = "coins",
  scope = "run",
  shown = true,
  min = 0,
}

room { name = "Hall", text = "Clear the room.", icon = "swords", color = "#d9ac4f" }
room { name = "Trial", text = "A room that killing alone will not win.", icon = "flag", color = "#7fd0b0" }
room { name = "Crypt", text = "A hard fight, for a relic.", icon = "skull", color = "#d9604f" }
room { name = "Belfry", text = "Silence the bell, and go home.", icon = "bell", color = "#c77ae0" }

room {
  name = "Side Passage",
  text = "It could lead anywhere.",
  icon = "circle-help",
  color = "#8fd3f0",
  enter = function(run)
    local drawn = run:draw_event()
    if drawn then run:event(drawn) end
  end,
}

room {
  name = "Dry Ledge",
  text = "Rest, or work on a card.",
  icon = "tent",
  color = "#74dba0",
  enter = function(run)
    run:choose {
      text = "Out of the wet at last. There is oil enough for one short stop.",
      options = {
        { id = "sleep", label = "Sleep", text = "Both delvers heal 12 HP.", icon = "moon", heal = 12 },
        { id = "practise", label = "Practise", text = "Upgrade a card.", icon = "anvil", upgrade = true },
      },
    }
  end,
}

rule {
  name = "Restless",
  text = "Monsters start each fight with 3 Might.",
  icon = "bell-ring",
  campaign = "descent",
  difficulty = 1,
  on_battle_start = { when(conditions.is_monster(), { actions.gain("might", 3) }) },
}

local POOLS = { hall = "upper", trial = "trial", crypt = "lower", belfry = "boss" }

local FLOORS = {
  { "hall" },
  { "side_passage" },
  { "trial", "hall" },
  { "peddler", "side_passage" },
  { "trial" },
  { "dry_ledge", "side_passage" },
  { "crypt", "trial" },
  { "peddler", "dry_ledge" },
  { "belfry" },
}

campaign {
  name = "Descent",
  text = "A bell rings under the town every night. Go down and stop it.",
  heroes = { "breaker", "lamplighter", "cutpurse" },
  party_size = 2,
  difficulties = {
    { name = "Dusk", text = "The bell has only begun." },
    { name = "Midnight", text = "Monsters start each fight with 3 Might." },
  },

  start = function(run) run:set("silver", 15) end,

  map = function(run)
    local map = {}
    for floor, kinds in ipairs(FLOORS) do
      map[floor] = {}
      for column, kind in ipairs(kinds) do
        map[floor][column] = { kind = kind }
      end
    end
    map[#map][1].encounter = picks.encounter(run, "boss")
    return map
  end,

  enter = function(run, room) run:fight(room.encounter or picks.encounter(run, POOLS[room.kind] or "upper")) end,

  after_fight = function(run, room)
    if room.last then return end
    rewards.all(run)
    if room.kind == "crypt" then rewards.relic(run) end
  end,
}
