card {
  name = "Heave",
  type = "attack",
  rarity = "basic",
  hero = "breaker",
  cost = 1,
  initiative = 62,
  color = "#d08a4a",
  icon = "hand",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(3, 5)), actions.knock_back(2, 3) },
}
