card {
  name = "Vent",
  type = "attack",
  rarity = "uncommon",
  hero = "alchemist",
  cost = 0,
  color = "#e8a04c",
  icon = "wind",
  costs = { heat = 2 },
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(9, 13)) },
}
