card {
  name = "Intimidate",
  type = "skill",
  rarity = "uncommon",
  cost = 0,
  icon = "scan-eye",
  target = targets.all_enemies(),
  actions = { actions.apply("weak", up(1, 2)) },
  exhaust = true,
}
