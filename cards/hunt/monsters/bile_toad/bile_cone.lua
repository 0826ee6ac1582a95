card {
  name = "Bile Cone",
  color = "#a8b84a",
  icon = "spray-can",
  target = targets.nearest_enemy { area = areas.cone(3) },
  actions = { actions.attack(3) },
}
