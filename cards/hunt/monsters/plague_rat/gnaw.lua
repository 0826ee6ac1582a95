card {
  name = "Gnaw",
  color = "#b08d78",
  icon = "rat",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(4), actions.attack(4) },
}
