card {
  name = "Spin Web",
  color = "#8a6fc0",
  icon = "hash",
  target = targets.random_enemy { area = areas.ring() },
  actions = { actions.place("web"), actions.draw(1) },
}
