card {
  name = "Sentinel",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  actions = { actions.block(up(5, 8)) },
  on_exhaust = { actions.gain_energy(up(2, 3)) },
}
