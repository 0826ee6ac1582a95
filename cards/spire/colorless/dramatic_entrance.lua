card {
  name = "Dramatic Entrance",
  type = "attack",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "door-open",
  color = "#a6abb8",
  target = targets.all_enemies(),
  actions = { actions.attack(up(8, 12)) },
  innate = true,
  exhaust = true,
}
