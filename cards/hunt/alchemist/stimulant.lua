card {
  name = "Stimulant",
  type = "skill",
  rarity = "uncommon",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "zap",
  target = targets.chosen_ally { range = 3 },
  actions = { actions.apply("strength", up(1, 2)), actions.apply("vigor", 2) },
  exhaust = true,
}
