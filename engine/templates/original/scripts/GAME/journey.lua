local picks = require("picks")

counter { name = "Coins", color = "#f0cf6b", icon = "coins", scope = "run", shown = true }

campaign {
  name = "Journey",
  text = "Seven stops, and a giant at the last.",
  heroes = { "knight", "witch" },

  -- Each line is a floor. The player picks one room of each.
  map = function()
    return {
      { { name = "Ditch", icon = "rat", encounter = "ditch" } },
      { { kind = "crossroads" }, { name = "Toll", encounter = "toll" } },
      { { name = "Toll", encounter = "toll" }, { name = "Ditch", icon = "rat", encounter = "ditch" } },
      { { kind = "pedlar" }, { kind = "camp" } },
      { { name = "Hideout", icon = "skull", encounter = "hideout" } },
      { { kind = "pedlar" }, { kind = "camp" } },
      { { name = "The Pass", icon = "mountain-snow", encounter = "the_pass" } },
    }
  end,

  after_fight = function(run, room)
    if room.last then return end
    run:add("coins", 15)
    local options = {}
    for place, found in ipairs(picks.some(run, run:card_pool(1), 3)) do
      options[place] = { card = found.id }
    end
    run:choose { title = "Take a card", options = options, skippable = true }
  end,
}
