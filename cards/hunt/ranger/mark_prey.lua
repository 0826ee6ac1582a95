card {
  name = "Mark Prey",
  type = "skill",
  rarity = "basic",
  hero = "ranger",
  cost = 0,
  color = "#6cc070",
  icon = "crosshair",
  target = targets.chosen_enemy { range = 6 },
  actions = { actions.apply("marked", up(2, 3)), actions.peek(1) },
}
