card {
  name = "Plate Up",
  type = "power",
  rarity = "uncommon",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "anvil",
  actions = { actions.gain("armor", up(3, 4)) },
}
