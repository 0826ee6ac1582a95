card {
  name = "Uppercut",
  type = "attack",
  rarity = "uncommon",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.attack(13), actions.apply_both("weak", "vulnerable", up(1, 2)) },
}
