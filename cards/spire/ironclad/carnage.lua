card {
  name = "Carnage",
  type = "attack",
  rarity = "uncommon",
  cost = 2,
  icon = "bone",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(20, 28)) },
  ethereal = true,
}
