card {
  name = "Feast",
  color = "#9db58a",
  icon = "drumstick",
  target = targets.nearest_enemy(),
  actions = {
    actions.move_towards(3),
    actions.attack(7),
    when(conditions.unblocked(), { actions.heal(6), actions.gain("strength", 1) }),
  },
}
