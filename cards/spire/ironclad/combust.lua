card {
  name = "Combust",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "flame-kindling",
  actions = { actions.power("combust", up(5, 7)) },
}
