card {
  name = "Light Feet",
  type = "power",
  rarity = "uncommon",
  hero = "ranger",
  cost = up(1, 0),
  color = "#6cc070",
  icon = "feather",
  actions = { actions.gain("nimble", 2) },
}
