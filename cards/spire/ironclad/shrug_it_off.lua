card {
  name = "Shrug It Off",
  flavor = "He has had worse at breakfast.",
  type = "skill",
  rarity = "common",
  cost = 1,
  icon = "shield-check",
  actions = { actions.block(up(8, 11)), actions.draw(1) },
}
