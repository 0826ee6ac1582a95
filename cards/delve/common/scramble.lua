card {
  name = "Scramble",
  type = "skill",
  rarity = "common",
  cost = 0,
  initiative = 14,
  color = "#b8b0a0",
  icon = "rabbit",
  target = targets.free_cell { range = up(2, 3) },
  actions = { actions.jump() },
}
