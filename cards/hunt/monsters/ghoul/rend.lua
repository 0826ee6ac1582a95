card {
  name = "Rend",
  color = "#9db58a",
  icon = "slice",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(4), actions.attack(9) },
}
