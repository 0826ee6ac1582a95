card {
  name = "Narrow Beam",
  type = "attack",
  rarity = "common",
  hero = "lamplighter",
  cost = 1,
  initiative = 48,
  color = "#f2d06b",
  icon = "move-right",
  target = targets.chosen_cell { range = 1, area = areas.line(4), only = "enemies" },
  actions = { actions.attack(up(5, 7)) },
}
