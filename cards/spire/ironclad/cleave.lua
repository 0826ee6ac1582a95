card {
  name = "Cleave",
  flavor = "Room for all.",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.all_enemies(),
  actions = { actions.attack(up(8, 11)) },
}
