card {
  name = "Deep Breath",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "wind",
  color = "#a6abb8",
  actions = { actions.reshuffle(), actions.draw(up(1, 2)) },
}
