card {
  name = "Seeing Red",
  type = "skill",
  rarity = "uncommon",
  cost = up(1, 0),
  actions = { actions.gain_energy(2) },
  exhaust = true,
}
