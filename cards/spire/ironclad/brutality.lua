card {
  name = "Brutality",
  type = "power",
  rarity = "rare",
  cost = 0,
  actions = { actions.power("brutality", 1) },
  innate = up(false, true),
}
