card {
  name = "Barricade",
  type = "power",
  rarity = "rare",
  cost = up(3, 2),
  icon = "brick-wall",
  actions = { actions.power("barricade", 1) },
}
