card {
  name = "Defend",
  type = "skill",
  rarity = "basic",
  cost = 1,
  icon = "shield",
  actions = { actions.block(up(5, 8)) },
}
