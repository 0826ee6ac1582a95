card {
  name = "Hex",
  color = "#a85fb8",
  icon = "eye",
  target = targets.all_enemies(),
  actions = { actions.apply("vulnerable", 1) },
}
