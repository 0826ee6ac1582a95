card {
  name = "Strike",
  type = "attack",
  rarity = "basic",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(6, 9)) },
}
