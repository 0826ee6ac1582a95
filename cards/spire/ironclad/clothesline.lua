card {
  name = "Clothesline",
  type = "attack",
  rarity = "common",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(12, 14)), actions.apply("weak", up(2, 3)) },
}
