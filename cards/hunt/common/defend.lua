card {
  name = "Defend",
  flavor = "Morning is only hours away.",
  type = "skill",
  rarity = "basic",
  cost = 1,
  color = "#d2b48c",
  icon = "shield",
  actions = { actions.block(up(5, 8)) },
}
