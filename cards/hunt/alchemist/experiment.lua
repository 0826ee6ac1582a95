card {
  name = "Experiment",
  type = "skill",
  rarity = "common",
  hero = "alchemist",
  cost = 0,
  color = "#e8a04c",
  icon = "beaker",
  actions = { actions.draw(up(2, 3)), actions.discard(1) },
  exhaust = true,
}
