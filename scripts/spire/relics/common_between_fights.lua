-- A relic with no hook is one that a script in ascent/ asks for.

local deck = require("ascent.deck")

relic {
  name = "Ceramic Fish",
  rarity = "common",
  campaign = "ascent",
  icon = "fish",
  text = "Gain 9 Gold whenever a card joins your deck.",
  on_new_card = function(run) run:add("gold", 9) end,
}

relic {
  name = "Dream Catcher",
  rarity = "common",
  campaign = "ascent",
  icon = "webhook",
  text = "Sleeping at a rest site also gives a card reward.",
}

relic {
  name = "Juzu Bracelet",
  rarity = "common",
  campaign = "ascent",
  icon = "circle-dashed",
  text = "An unknown room is never an ordinary fight.",
}

relic {
  name = "Maw Bank",
  rarity = "common",
  campaign = "ascent",
  icon = "piggy-bank",
  text = "Gain {stacks} Gold in each room, until you buy anything in a shop.",
  counter = 12,
  on_room = function(run, event) run:add("gold", run:counter(event.hero, "maw_bank")) end,
}

relic {
  name = "Meal Ticket",
  rarity = "common",
  campaign = "ascent",
  icon = "ticket",
  text = "Heal 15 HP when you enter a shop.",
}

relic {
  name = "Omamori",
  rarity = "common",
  campaign = "ascent",
  icon = "shield-check",
  text = "Keeps the next {stacks} curse(s) out of your deck.",
  counter = 2,
  before_new_card = function(run, event)
    if run:card(event.card).type ~= "curse" or run:counter(event.hero, "omamori") == 0 then return end
    run:add_counter(event.hero, "omamori", -1)
    event:cancel()
  end,
}

relic {
  name = "Potion Belt",
  rarity = "common",
  campaign = "ascent",
  icon = "flask-round",
  text = "Gain 2 potion slots.",
  on_pickup = function(run, event) run:add_potion_slots(event.hero, 2) end,
}

relic {
  name = "Regal Pillow",
  rarity = "common",
  campaign = "ascent",
  icon = "bed",
  text = "Sleeping at a rest site heals 15 more HP.",
}

relic {
  name = "Smiling Mask",
  rarity = "common",
  campaign = "ascent",
  icon = "smile",
  text = "Removing a card in a shop always costs 50 Gold.",
  price = function(_, event)
    if event.tag == "shop" and event.option.id == "remove" then return 50 end
  end,
}

relic {
  name = "Strawberry",
  rarity = "common",
  campaign = "ascent",
  icon = "cherry",
  text = "Gain 7 max HP.",
  on_pickup = function(run, event) run:gain_max_hp(event.hero, 7) end,
}

relic {
  name = "Tiny Chest",
  rarity = "common",
  campaign = "ascent",
  icon = "package",
  text = "Every fourth unknown room is a treasure room.",
  counter = 0,
}

relic {
  name = "War Paint",
  rarity = "common",
  campaign = "ascent",
  icon = "paintbrush",
  text = "Upgrade 2 random skills.",
  on_pickup = function(run) deck.upgrade_at_random(run, 2, "skill") end,
}

relic {
  name = "Whetstone",
  rarity = "common",
  campaign = "ascent",
  icon = "anvil",
  text = "Upgrade 2 random attacks.",
  on_pickup = function(run) deck.upgrade_at_random(run, 2, "attack") end,
}
