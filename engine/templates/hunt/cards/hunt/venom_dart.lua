card {
  name = "Venom Dart",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.attack(up(4, 6)), actions.apply("poison", 2) },
}
