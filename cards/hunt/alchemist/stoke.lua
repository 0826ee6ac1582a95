card {
  name = "Stoke",
  type = "skill",
  rarity = "uncommon",
  hero = "alchemist",
  cost = 0,
  color = "#e8a04c",
  icon = "thermometer-sun",
  actions = { actions.add_counter("heat", 3), actions.draw(up(1, 2)) },
}
