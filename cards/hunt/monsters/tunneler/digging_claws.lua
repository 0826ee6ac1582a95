card {
  name = "Digging Claws",
  color = "#b8926a",
  icon = "shovel",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(3), actions.attack(9) },
}
