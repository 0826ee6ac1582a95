card {
  name = "Panache",
  type = "power",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "feather",
  color = "#a6abb8",
  actions = { actions.gain("panache", up(10, 14)) },
}
