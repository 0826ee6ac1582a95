card {
  name = "Awaken",
  color = "#a39e93",
  icon = "sunrise",
  target = targets.self(),
  actions = { actions.remove_card("dormant", 2), actions.gain("strength", 2), actions.draw(1) },
  one_use = true,
}
