card {
  name = "Wail",
  color = "#8fd3f0",
  icon = "audio-lines",
  target = targets.all_enemies(),
  actions = { actions.damage(2), actions.give_card("dread", 1, "draw") },
}
