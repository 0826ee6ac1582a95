card {
  name = "Oil",
  type = "skill",
  rarity = "common",
  hero = "alchemist",
  cost = 0,
  color = "#e8a04c",
  icon = "droplets",
  target = targets.chosen_cell { range = 4, area = areas.blast(up(1, 2)) },
  actions = { actions.pour_oil() },
}
