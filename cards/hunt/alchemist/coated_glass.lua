card {
  name = "Coated Glass",
  type = "power",
  rarity = "rare",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "droplets",
  actions = { actions.gain("venomous", up(2, 3)) },
}
