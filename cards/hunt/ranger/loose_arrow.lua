card {
  name = "Loose Arrow",
  flavor = "Breathe out first.",
  type = "attack",
  rarity = "basic",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "bow-arrow",
  target = targets.chosen_enemy { range = 5 },
  actions = { actions.attack(up(4, 7)) },
}
