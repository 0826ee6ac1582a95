card {
  name = "Berserk",
  type = "power",
  rarity = "rare",
  cost = 0,
  icon = "zap",
  actions = { actions.gain("vulnerable", up(2, 1)), actions.power("berserk", 1) },
}
