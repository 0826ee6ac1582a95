card {
  name = "Wild Hunt",
  color = "#7a9460",
  icon = "zap",
  target = targets.wounded_enemy(),
  actions = { actions.teleport(), actions.attack(6, { times = 2 }) },
}
