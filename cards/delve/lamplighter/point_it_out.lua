card {
  name = "Point It Out",
  type = "skill",
  rarity = "common",
  hero = "lamplighter",
  cost = 0,
  initiative = 8,
  color = "#f2d06b",
  icon = "crosshair",
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.apply("exposed", up(2, 3)) },
}
