-- A relic with no hook is one that a script in ascent/ asks for.

local deck = require("ascent.deck")
local hoard = require("ascent.hoard")
local rewards = require("ascent.rewards")

relic {
  name = "Mango",
  rarity = "rare",
  campaign = "ascent",
  icon = "citrus",
  text = "Gain 14 max HP.",
  on_pickup = function(run, event) run:gain_max_hp(event.hero, 14) end,
}

relic {
  name = "Old Coin",
  rarity = "rare",
  campaign = "ascent",
  icon = "coins",
  text = "Gain 300 Gold.",
  on_pickup = function(run) run:add("gold", 300) end,
}

relic {
  name = "Peace Pipe",
  rarity = "rare",
  campaign = "ascent",
  icon = "cigarette",
  text = "You may remove a card at a rest site.",
  on_offer = function(run, event)
    if event.offer.tag ~= "rest" then return end
    table.insert(event.offer.options, {
      id = "toke",
      label = "Smoke",
      text = "Remove a card.",
      icon = "scissors",
      enabled = #deck.removable(run) > 0,
      effect = deck.remove_or_go_back,
    })
  end,
}

relic {
  name = "Prayer Wheel",
  rarity = "rare",
  campaign = "ascent",
  icon = "refresh-cw",
  text = "An ordinary fight gives a second card reward.",
}

relic {
  name = "Shovel",
  rarity = "rare",
  campaign = "ascent",
  icon = "shovel",
  text = "You may dig for a relic at a rest site.",
  on_offer = function(run, event)
    if event.offer.tag ~= "rest" then return end
    table.insert(event.offer.options, {
      id = "dig",
      label = "Dig",
      text = "Find a relic.",
      icon = "shovel",
      effect = function() rewards.relic(run, hoard.any(run)) end,
    })
  end,
}

relic {
  name = "Wing Boots",
  rarity = "rare",
  campaign = "ascent",
  icon = "plane-takeoff",
  text = "You may leave the paths of the map {stacks} more time(s).",
  counter = 3,
  on_pickup = function(run) run:open_paths() end,
  on_room = function(run, event)
    if event.room.off_path then run:add_counter(event.hero, "wing_boots", -1) end
    if run:counter(event.hero, "wing_boots") > 0 then run:open_paths() end
  end,
}
