card {
  name = "Hop Back",
  color = "#5fb894",
  icon = "undo-2",
  target = targets.nearest_enemy(),
  actions = { actions.attack(5, { range = 3 }), actions.move_away(3) },
}
