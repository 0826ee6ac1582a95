card {
  name = "Bite",
  type = "attack",
  rarity = "special",
  cost = 1,
  icon = "droplets",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(7, 8)), actions.heal(up(2, 3)) },
}
