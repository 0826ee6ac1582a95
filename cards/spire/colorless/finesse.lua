card {
  name = "Finesse",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "feather",
  color = "#a6abb8",
  actions = { actions.block(up(2, 4)), actions.draw(1) },
}
