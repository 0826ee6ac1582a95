card {
  name = "Shockwave",
  type = "skill",
  rarity = "uncommon",
  cost = 2,
  icon = "radio",
  target = targets.all_enemies(),
  actions = { actions.apply_both("weak", "vulnerable", up(3, 5)) },
  exhaust = true,
}
