card {
  name = "Bash",
  type = "attack",
  rarity = "basic",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(8, 10)), actions.apply("vulnerable", up(2, 3)) },
}
