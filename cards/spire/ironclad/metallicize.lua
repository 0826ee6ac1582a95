card {
  name = "Metallicize",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "anvil",
  actions = { actions.power("metallicize", up(3, 4)) },
}
