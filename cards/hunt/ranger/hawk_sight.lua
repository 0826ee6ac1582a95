card {
  name = "Hawk Sight",
  type = "power",
  rarity = "rare",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "eye",
  actions = { actions.gain("eagle_eye", up(4, 5)) },
}
