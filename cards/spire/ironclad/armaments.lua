card {
  name = "Armaments",
  type = "skill",
  rarity = "common",
  cost = 1,
  icon = "anvil",
  actions = { actions.block(5), actions.upgrade { all = up(false, true) } },
}
