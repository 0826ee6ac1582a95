card {
  name = "Ironbark Salve",
  type = "skill",
  rarity = "common",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "shield-plus",
  target = targets.chosen_ally { range = 3 },
  actions = { actions.protect(up(5, 8)), actions.apply("regrowth", 2) },
}
