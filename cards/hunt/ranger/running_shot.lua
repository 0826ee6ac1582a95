card {
  name = "Running Shot",
  type = "attack",
  rarity = "common",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "sport-shoe",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(amounts.per_step(up(6, 9), 1)) },
}
