card {
  name = "Wild Roots",
  color = "#7a9460",
  icon = "trees",
  target = targets.random_enemy { area = areas.blast(2) },
  actions = { actions.schedule("eruption", 14), actions.draw(1) },
}
