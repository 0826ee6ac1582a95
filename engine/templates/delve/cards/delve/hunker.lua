card {
  name = "Hunker",
  type = "skill",
  rarity = "common",
  cost = 1,
  initiative = 15,
  actions = { actions.block(up(5, 8)), actions.draw(1) },
}
