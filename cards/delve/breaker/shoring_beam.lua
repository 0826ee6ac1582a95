card {
  name = "Shoring Beam",
  type = "skill",
  rarity = "uncommon",
  hero = "breaker",
  cost = 1,
  initiative = 16,
  color = "#d08a4a",
  icon = "fence",
  target = targets.all_allies(),
  actions = { actions.protect(up(5, 7)) },
}
