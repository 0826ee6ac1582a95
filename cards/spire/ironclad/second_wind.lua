card {
  name = "Second Wind",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  icon = "wind",
  actions = { actions.block_per_exhaust(up(5, 7), { except = "attack" }) },
}
