card {
  name = "Twin Shot",
  type = "attack",
  rarity = "common",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "chevrons-up",
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.attack(up(3, 4), { times = 2 }) },
}
