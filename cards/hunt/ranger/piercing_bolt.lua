card {
  name = "Piercing Bolt",
  type = "attack",
  rarity = "uncommon",
  hero = "ranger",
  cost = 2,
  color = "#6cc070",
  icon = "move-right",
  target = targets.chosen_cell { range = 6, area = areas.line(6) },
  actions = { actions.attack(up(15, 19)) },
}
