card {
  name = "Filthy Bite",
  color = "#b08d78",
  icon = "germ",
  target = targets.random_enemy(),
  actions = { actions.move_towards(5), actions.attack(2), when(conditions.unblocked(), { actions.apply("poison", 2) }) },
}
