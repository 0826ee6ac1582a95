card {
  name = "Scurry",
  color = "#b08d78",
  icon = "wind",
  target = targets.wounded_enemy(),
  actions = { actions.move_towards(6), actions.block(3) },
}
