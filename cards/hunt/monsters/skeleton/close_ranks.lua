card {
  name = "Close Ranks",
  color = "#e3dcc4",
  icon = "shield",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(3), actions.attack(3), actions.block(5) },
}
