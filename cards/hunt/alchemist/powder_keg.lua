card {
  name = "Powder Keg",
  type = "skill",
  rarity = "uncommon",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "bomb",
  target = targets.chosen_cell { range = 3, area = areas.square(1) },
  actions = { actions.schedule("blast", up(13, 18)) },
}
