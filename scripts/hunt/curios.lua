-- Curios: relics that work between fights. Their rarity has no rank, so no lair gives them. The Trader sells them.

rarity { name = "Curio", text = "A relic that the Trader sells.", color = "#f0b04c" }

relic {
  name = "Honest Scales",
  text = "Everything costs a quarter less.",
  rarity = "curio",
  color = "#e9c06c",
  icon = "scale",
  price = { multiply = 0.75 },
}

relic {
  name = "Rowan Staff",
  text = "Heal 3 HP on entering a room.",
  rarity = "curio",
  color = "#74dba0",
  icon = "wand",
  on_room = function(run, event) run:heal(event.hero, 3) end,
}

relic {
  name = "Heartwood",
  text = "Have 8 more max HP while you carry it.",
  rarity = "curio",
  color = "#c8503c",
  icon = "heart",
  on_pickup = function(run, event) run:gain_max_hp(event.hero, 8) end,
  on_drop = function(run, event) run:gain_max_hp(event.hero, -8) end,
}

relic {
  name = "Sap Knife",
  text = "Whenever the party gains Amber, it gains 8 more.",
  rarity = "curio",
  color = "#f0b04c",
  icon = "pocket-knife",
  before_run_counter = function(_, event)
    if event.counter == "amber" and event.amount > 0 then event.amount = event.amount + 8 end
  end,
}

relic {
  name = "Whetstone",
  text = "Upgrades each card that joins your deck. Uses left: {stacks}.",
  rarity = "curio",
  color = "#9fb6cc",
  icon = "anvil",
  counter = 3,
  on_new_card = function(run, event)
    if run:counter(event.hero, "whetstone") > 0 and run:upgrade_card(event.hero, event.card) then
      run:add_counter(event.hero, "whetstone", -1)
    end
  end,
}

relic {
  name = "Iron Kettle",
  text = "At camp, you may cook: everyone heals 6 HP, and you gain 3 max HP.",
  rarity = "curio",
  color = "#a9b4d6",
  icon = "cooking-pot",
  on_offer = function(_, event)
    if event.offer.tag ~= "camp" then return end
    local cook = event.hero
    table.insert(event.offer.options, {
      label = "Cook",
      text = "Everyone heals 6 HP, and the cook gains 3 max HP.",
      icon = "cooking-pot",
      heal = 6,
      effect = function(run) run:gain_max_hp(cook, 3) end,
    })
  end,
}
