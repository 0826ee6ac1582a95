card {
  name = "Corruption",
  type = "power",
  rarity = "rare",
  cost = up(3, 2),
  icon = "biohazard",
  actions = { actions.power("corruption", 1) },
}
