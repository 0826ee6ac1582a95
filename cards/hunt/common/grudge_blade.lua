counter {
  name = "Grudge",
  text = "This copy deals 1 more damage for each Grudge, for the rest of the expedition.",
  color = "#ef6f5a",
  icon = "sword",
  resets = "never",
  shown = true,
}

card {
  name = "Grudge Blade",
  type = "attack",
  rarity = "uncommon",
  cost = 0,
  color = "#d2b48c",
  icon = "sword",
  target = targets.chosen_enemy(),
  actions = {
    actions.attack(amounts.plus_copy(5, "grudge")),
    when(conditions.killed(), { actions.add_to_copy("grudge", up(2, 3)) }),
  },
}
