card {
  name = "Bludgeon",
  flavor = "Subtlety is for lighter men.",
  type = "attack",
  rarity = "rare",
  cost = 3,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(32, 42)) },
}
