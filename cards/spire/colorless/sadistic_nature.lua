card {
  name = "Sadistic Nature",
  type = "power",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "laugh",
  color = "#a6abb8",
  actions = { actions.gain("sadistic", up(5, 7)) },
}
