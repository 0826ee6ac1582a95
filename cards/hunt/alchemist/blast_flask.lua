card {
  name = "Blast Flask",
  type = "attack",
  rarity = "basic",
  hero = "alchemist",
  cost = 2,
  color = "#e8a04c",
  icon = "flask-round",
  target = targets.chosen_cell { range = 4, area = areas.blast(1) },
  actions = { actions.attack(up(8, 11)) },
}
