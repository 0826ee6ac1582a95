card {
  name = "Choking Dust",
  type = "skill",
  rarity = "basic",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "haze",
  target = targets.chosen_cell { range = 4, area = areas.blast(1) },
  actions = { actions.apply("weak", up(2, 3)) },
}
