card {
  name = "Trip",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "footprints",
  color = "#a6abb8",
  target = up(targets.chosen_enemy(), targets.all_enemies()),
  actions = { actions.apply("vulnerable", 2) },
}
