card {
  name = "Flame Barrier",
  type = "skill",
  rarity = "uncommon",
  cost = 2,
  icon = "fence",
  actions = { actions.block(up(12, 16)), actions.power("flame_barrier", up(4, 6)) },
}
