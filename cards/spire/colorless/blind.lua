card {
  name = "Blind",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "eye-off",
  color = "#a6abb8",
  target = up(targets.chosen_enemy(), targets.all_enemies()),
  actions = { actions.apply("weak", 2) },
}
