card {
  name = "Twin Strike",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(5, 7), { times = 2 }) },
}
