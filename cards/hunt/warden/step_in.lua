card {
  name = "Step In",
  type = "skill",
  rarity = "common",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "replace",
  target = targets.chosen_other { range = 4 },
  actions = { actions.swap(), actions.protect(up(4, 6)), actions.block(up(6, 8)) },
}
