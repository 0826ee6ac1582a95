card {
  name = "Exhume",
  type = "skill",
  rarity = "rare",
  cost = up(1, 0),
  actions = { actions.recover_exhausted() },
  exhaust = true,
}
