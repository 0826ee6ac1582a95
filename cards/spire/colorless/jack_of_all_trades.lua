card {
  name = "Jack of All Trades",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "wrench",
  color = "#a6abb8",
  actions = { actions.conjure("colorless", up(1, 2)) },
  exhaust = true,
}
