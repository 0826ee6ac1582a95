card {
  name = "Vault",
  type = "skill",
  rarity = "common",
  cost = 0,
  color = "#d2b48c",
  icon = "rabbit",
  target = targets.free_cell { range = up(2, 3) },
  actions = { actions.jump() },
}
