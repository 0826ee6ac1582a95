card {
  name = "Loose Brick",
  type = "attack",
  rarity = "common",
  cost = 0,
  initiative = 40,
  color = "#b8b0a0",
  icon = "brick-wall",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(2, 4)) },
}
