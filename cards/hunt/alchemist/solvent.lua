card {
  name = "Solvent",
  type = "skill",
  rarity = "common",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "test-tube",
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.apply("vulnerable", 2), actions.apply("poison", up(2, 4)) },
}
