card {
  name = "Unshutter",
  type = "skill",
  rarity = "basic",
  hero = "lamplighter",
  cost = 1,
  initiative = 18,
  color = "#f2d06b",
  icon = "sun",
  target = targets.chosen_cell { range = 3, area = areas.blast(1), only = "enemies" },
  actions = { actions.apply("dazzled", 1), actions.damage(up(1, 3)) },
}
