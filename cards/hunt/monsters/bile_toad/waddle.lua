card {
  name = "Waddle",
  color = "#a8b84a",
  icon = "footprints",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(3), actions.draw(1) },
}
