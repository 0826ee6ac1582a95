card {
  name = "Sword Boomerang",
  type = "attack",
  rarity = "common",
  cost = 1,
  icon = "iteration-cw",
  actions = { actions.attack(3, { to = targets.random_enemy(), times = up(3, 4) }) },
}
