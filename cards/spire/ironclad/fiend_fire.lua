card {
  name = "Fiend Fire",
  type = "attack",
  rarity = "rare",
  cost = 2,
  icon = "flame",
  target = targets.chosen_enemy(),
  actions = { actions.attack_per_exhaust(up(7, 10)) },
  exhaust = true,
}
