card {
  name = "Haunt",
  color = "#8fd3f0",
  icon = "ghost",
  target = targets.farthest_enemy(),
  actions = { actions.teleport(), actions.attack(7) },
}
