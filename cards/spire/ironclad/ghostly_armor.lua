card {
  name = "Ghostly Armor",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  actions = { actions.block(up(10, 13)) },
  ethereal = true,
}
