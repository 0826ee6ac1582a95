card {
  name = "Mandibles",
  color = "#c0785a",
  icon = "bug",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(3), actions.attack(9) },
}
