card {
  name = "Evolve",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "dna",
  actions = { actions.power("evolve", up(1, 2)) },
}
