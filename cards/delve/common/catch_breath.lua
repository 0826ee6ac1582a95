card {
  name = "Catch Breath",
  type = "skill",
  rarity = "uncommon",
  cost = 0,
  initiative = 90,
  color = "#b8b0a0",
  icon = "wind",
  actions = { actions.draw(up(2, 3)) },
}
