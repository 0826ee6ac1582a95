card {
  name = "Lamp Oil",
  type = "attack",
  rarity = "common",
  hero = "lamplighter",
  cost = 2,
  initiative = 68,
  color = "#f2d06b",
  icon = "flame",
  target = targets.chosen_cell { range = 3, area = areas.blast(1), only = "enemies" },
  actions = { actions.attack(up(6, 9)) },
}
