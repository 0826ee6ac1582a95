card {
  name = "Crack the Floor",
  type = "attack",
  rarity = "uncommon",
  hero = "breaker",
  cost = 2,
  initiative = 78,
  color = "#d08a4a",
  icon = "zap",
  target = targets.chosen_cell { range = 1, area = areas.cone(2), only = "enemies" },
  actions = { actions.attack(up(11, 14)), actions.delay(30) },
}
