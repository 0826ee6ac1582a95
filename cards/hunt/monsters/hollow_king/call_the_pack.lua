card {
  name = "Call the Pack",
  color = "#7a9460",
  icon = "moon",
  target = targets.self(),
  actions = { when(conditions.fewer_than(3, "dire_wolf"), { actions.spawn("dire_wolf") }), actions.block(10) },
}
