card {
  name = "Outbreak",
  type = "power",
  rarity = "rare",
  hero = "alchemist",
  cost = up(2, 1),
  color = "#e8a04c",
  icon = "biohazard",
  target = targets.all_enemies(),
  actions = { actions.apply("poison", 2), actions.gain("contagion", 1) },
}
