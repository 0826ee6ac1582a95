card {
  name = "Smell Blood",
  color = "#9db58a",
  icon = "droplet",
  target = targets.wounded_enemy(),
  actions = {
    actions.move_towards(5),
    when(conditions.target_below(50), { actions.attack(12) }, { actions.attack(7) }),
  },
}
