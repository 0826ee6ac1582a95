card {
  name = "Dual Wield",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  icon = "copy",
  actions = { actions.copy_held(up(1, 2)) },
}
