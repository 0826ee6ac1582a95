card {
  name = "Immolate",
  type = "attack",
  rarity = "rare",
  cost = 2,
  target = targets.all_enemies(),
  actions = { actions.attack(up(21, 28)), actions.add_card("burn", 1, "discard") },
}
