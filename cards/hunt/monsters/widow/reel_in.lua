card {
  name = "Reel In",
  color = "#8a6fc0",
  icon = "magnet",
  target = targets.healthiest_enemy(),
  actions = { actions.move_towards(2), actions.pull(4, { range = 5 }), actions.attack(8) },
}
