card {
  name = "Dormant",
  color = "#a39e93",
  icon = "moon-star",
  target = targets.self(),
  actions = { actions.block(6) },
}
