card {
  name = "Good Instincts",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "shield",
  color = "#a6abb8",
  actions = { actions.block(up(6, 9)) },
}
