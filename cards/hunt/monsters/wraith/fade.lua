card {
  name = "Fade",
  color = "#8fd3f0",
  icon = "cloud-fog",
  target = targets.nearest_enemy(),
  actions = { actions.attack(5), actions.move_away(4), actions.block(6) },
}
