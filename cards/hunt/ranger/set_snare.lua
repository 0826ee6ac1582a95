card {
  name = "Set Snare",
  type = "skill",
  rarity = "basic",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "lasso",
  target = targets.free_cell { range = 3 },
  actions = { actions.place("snare", up(8, 12)) },
}
