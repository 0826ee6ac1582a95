card {
  name = "True Grit",
  type = "skill",
  rarity = "common",
  cost = 1,
  icon = "mountain",
  actions = { actions.block(up(7, 9)), actions.exhaust(1, { random = up(true, false) }) },
}
