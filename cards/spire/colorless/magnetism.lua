card {
  name = "Magnetism",
  type = "power",
  rarity = "rare",
  pool = "colorless",
  cost = up(2, 1),
  icon = "magnet",
  color = "#a6abb8",
  actions = { actions.gain("magnetism", 1) },
}
