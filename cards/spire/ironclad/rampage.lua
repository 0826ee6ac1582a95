card {
  name = "Rampage",
  type = "attack",
  rarity = "uncommon",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.grown(8)), actions.grow(up(5, 8)) },
}
