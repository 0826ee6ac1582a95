card {
  name = "Low Blow",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(5, 8)), actions.apply("weak", 1) },
}
