card {
  name = "Howl",
  color = "#9aa5bd",
  icon = "moon",
  target = targets.all_allies(),
  actions = { actions.apply("strength", 1), actions.draw(1) },
}
