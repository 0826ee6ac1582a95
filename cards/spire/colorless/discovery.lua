card {
  name = "Discovery",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 1,
  icon = "compass",
  color = "#a6abb8",
  actions = { actions.discover("any", 1) },
  exhaust = up(true, false),
}
