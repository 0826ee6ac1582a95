card {
  name = "Venom Fangs",
  color = "#8a6fc0",
  icon = "bug",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(4), actions.attack(7), when(conditions.unblocked(), { actions.apply("poison", 3) }) },
}
