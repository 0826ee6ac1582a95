card {
  name = "Hand of Greed",
  type = "attack",
  rarity = "rare",
  pool = "colorless",
  cost = 2,
  icon = "hand-coins",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(20, 25)), when(conditions.fatal(), { actions.add_counter("gold", up(20, 25)) }) },
}
