card {
  name = "Havoc",
  type = "skill",
  rarity = "common",
  cost = up(1, 0),
  icon = "dices",
  actions = { actions.play_top_card() },
}
