card {
  name = "Rupture",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "heart-minus",
  actions = { actions.power("rupture", up(1, 2)) },
}
