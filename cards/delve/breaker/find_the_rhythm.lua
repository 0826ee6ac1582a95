card {
  name = "Find the Rhythm",
  type = "power",
  rarity = "rare",
  hero = "breaker",
  cost = 1,
  initiative = 70,
  color = "#d08a4a",
  icon = "biceps-flexed",
  actions = { actions.gain("might", up(2, 3)) },
}
