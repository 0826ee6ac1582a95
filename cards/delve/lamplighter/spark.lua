card {
  name = "Spark",
  type = "attack",
  rarity = "basic",
  hero = "lamplighter",
  cost = 1,
  initiative = 36,
  color = "#f2d06b",
  icon = "sparkle",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(4, 6)) },
}
