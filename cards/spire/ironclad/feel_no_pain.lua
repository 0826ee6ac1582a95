card {
  name = "Feel No Pain",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "shield-plus",
  actions = { actions.power("feel_no_pain", up(3, 4)) },
}
