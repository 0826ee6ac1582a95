card {
  name = "Backdraft",
  type = "attack",
  rarity = "uncommon",
  hero = "lamplighter",
  cost = 1,
  initiative = 26,
  color = "#f2d06b",
  icon = "wind",
  target = targets.chosen_enemy { range = 2 },
  actions = { actions.attack(up(4, 6)), actions.knock_back(2, 3) },
}
