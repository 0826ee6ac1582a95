card {
  name = "Entrench",
  type = "skill",
  rarity = "uncommon",
  cost = up(2, 1),
  icon = "shovel",
  actions = { actions.double_block() },
}
