card {
  name = "Thinking Ahead",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "route",
  color = "#a6abb8",
  actions = { actions.draw(2), actions.move_card("hand", "draw") },
  exhaust = up(true, false),
}
