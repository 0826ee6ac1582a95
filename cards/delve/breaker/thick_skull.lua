card {
  name = "Thick Skull",
  type = "power",
  rarity = "rare",
  hero = "breaker",
  cost = 2,
  initiative = 55,
  color = "#d08a4a",
  icon = "hard-hat",
  actions = { actions.gain("plated", up(2, 3)), actions.block(4) },
}
