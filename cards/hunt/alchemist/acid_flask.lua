card {
  name = "Acid Flask",
  type = "skill",
  rarity = "common",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "bubbles",
  target = targets.chosen_cell { range = 4, area = areas.blast(1) },
  actions = { actions.apply("poison", up(1, 3)), actions.place("acid") },
}
