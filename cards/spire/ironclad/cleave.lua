card {
  name = "Cleave",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.all_enemies(),
  actions = { actions.attack(up(8, 11)) },
}
