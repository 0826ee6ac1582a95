card {
  name = "Birdlime",
  type = "skill",
  rarity = "uncommon",
  hero = "alchemist",
  cost = 0,
  color = "#e8a04c",
  icon = "anchor",
  target = targets.chosen_cell { range = up(4, 6), area = areas.blast(1) },
  actions = { actions.apply("rooted", 1) },
  exhaust = up(true, false),
}
