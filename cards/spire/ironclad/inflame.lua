card {
  name = "Inflame",
  flavor = "Something catches.",
  type = "power",
  rarity = "uncommon",
  cost = 1,
  icon = "biceps-flexed",
  actions = { actions.gain("strength", up(2, 3)) },
}
