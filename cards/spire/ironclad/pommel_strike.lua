card {
  name = "Pommel Strike",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(9, 10)), actions.draw(up(1, 2)) },
}
