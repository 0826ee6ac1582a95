card {
  name = "Scalding Spray",
  type = "attack",
  rarity = "common",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "spray-can",
  target = targets.chosen_cell { range = 3, area = areas.cone(3) },
  actions = { actions.attack(up(7, 10)) },
}
