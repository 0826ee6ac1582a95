card {
  name = "Brighter Burn",
  type = "power",
  rarity = "rare",
  hero = "lamplighter",
  cost = 1,
  initiative = 64,
  color = "#f2d06b",
  icon = "lamp",
  actions = { actions.gain("might", up(2, 3)) },
}
