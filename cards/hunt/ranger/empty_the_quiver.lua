card {
  name = "Empty the Quiver",
  type = "attack",
  rarity = "rare",
  hero = "ranger",
  cost = "X",
  color = "#6cc070",
  icon = "fast-forward",
  target = targets.chosen_enemy { range = 5 },
  actions = { actions.attack(up(6, 8), { times = amounts.x() }) },
}
