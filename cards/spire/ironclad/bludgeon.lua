card {
  name = "Bludgeon",
  type = "attack",
  rarity = "rare",
  cost = 3,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(32, 42)) },
}
