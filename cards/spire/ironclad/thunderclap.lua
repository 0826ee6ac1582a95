card {
  name = "Thunderclap",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.all_enemies(),
  actions = { actions.attack(up(4, 7)), actions.apply("vulnerable", 1) },
}
