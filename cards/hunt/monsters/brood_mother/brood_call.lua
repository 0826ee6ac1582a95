card {
  name = "Brood Call",
  color = "#c0785a",
  icon = "egg",
  target = targets.self(),
  actions = { actions.spawn("hatchling", 2, { most = 4 }) },
}
