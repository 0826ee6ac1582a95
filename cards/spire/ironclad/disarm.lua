card {
  name = "Disarm",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  icon = "hand",
  target = targets.chosen_enemy(),
  actions = { actions.lower("strength", up(2, 3)) },
  exhaust = true,
}
