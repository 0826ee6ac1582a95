card {
  name = "Swift Strike",
  type = "attack",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "sword",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(7, 10)) },
}
