card {
  name = "Pack Bite",
  color = "#9aa5bd",
  icon = "dog",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(5), actions.attack(amounts.per_flanker(6, 3)) },
}
