card {
  name = "Rusty Slash",
  color = "#e3dcc4",
  icon = "sword",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(4), actions.attack(6) },
}
