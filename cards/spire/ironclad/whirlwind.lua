card {
  name = "Whirlwind",
  type = "attack",
  rarity = "uncommon",
  cost = "X",
  target = targets.all_enemies(),
  actions = { actions.attack(up(5, 8), { times = amounts.x() }) },
}
