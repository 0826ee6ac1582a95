card {
  name = "Flash of Steel",
  type = "attack",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "zap",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(3, 6)), actions.draw(1) },
}
