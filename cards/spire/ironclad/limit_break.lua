card {
  name = "Limit Break",
  type = "skill",
  rarity = "rare",
  cost = 1,
  actions = { actions.double_status("strength") },
  exhaust = up(true, false),
}
