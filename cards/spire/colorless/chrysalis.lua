card {
  name = "Chrysalis",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 2,
  icon = "egg",
  color = "#a6abb8",
  actions = { actions.seed_deck("skill", up(3, 5)) },
  exhaust = true,
}
