card {
  name = "Hamstring",
  color = "#9aa5bd",
  icon = "paw-print",
  target = targets.wounded_enemy(),
  actions = {
    actions.move_towards(6),
    actions.attack(5),
    when(conditions.unblocked(), { actions.apply("vulnerable", 1) }),
  },
}
