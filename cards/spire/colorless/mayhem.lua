card {
  name = "Mayhem",
  type = "power",
  rarity = "rare",
  pool = "colorless",
  cost = up(2, 1),
  icon = "tornado",
  color = "#a6abb8",
  actions = { actions.gain("mayhem", 1) },
}
