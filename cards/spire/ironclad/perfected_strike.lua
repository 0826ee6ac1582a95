card {
  name = "Perfected Strike",
  type = "attack",
  rarity = "common",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.per_named(6, up(2, 3), "strike")) },
}
