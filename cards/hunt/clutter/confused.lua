card {
  name = "Confused",
  color = "#8a8f9c",
  icon = "circle-help",
  actions = { actions.wait() },
  one_use = true,
}
