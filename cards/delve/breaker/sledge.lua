card {
  name = "Sledge",
  type = "attack",
  rarity = "common",
  hero = "breaker",
  cost = 2,
  initiative = 84,
  color = "#d08a4a",
  icon = "hammer",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(12, 16)) },
}
