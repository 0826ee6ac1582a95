card {
  name = "Iron Wave",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.block(up(5, 7)), actions.attack(up(5, 7)) },
}
