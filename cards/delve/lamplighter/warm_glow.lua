card {
  name = "Warm Glow",
  type = "skill",
  rarity = "uncommon",
  hero = "lamplighter",
  cost = 1,
  initiative = 58,
  color = "#f2d06b",
  icon = "heart-pulse",
  exhaust = true,
  target = targets.chosen_ally { range = 3 },
  actions = { actions.mend(up(3, 5)), actions.protect(4) },
}
