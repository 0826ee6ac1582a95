card {
  name = "Steady Aim",
  type = "attack",
  rarity = "common",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "target",
  target = targets.chosen_enemy { range = 6 },
  actions = { actions.attack(up(5, 7)), when(conditions.stood_still(), { actions.apply("vulnerable", 1) }) },
}
