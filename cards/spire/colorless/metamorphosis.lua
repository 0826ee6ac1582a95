card {
  name = "Metamorphosis",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 2,
  icon = "bug",
  color = "#a6abb8",
  actions = { actions.seed_deck("attack", up(3, 5)) },
  exhaust = true,
}
