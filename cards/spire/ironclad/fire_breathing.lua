card {
  name = "Fire Breathing",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "flame",
  actions = { actions.power("fire_breathing", up(6, 10)) },
}
