card {
  name = "Belly Flop",
  color = "#a8b84a",
  icon = "arrow-down-to-line",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(4), actions.attack(8) },
}
