card {
  name = "Shoulder In",
  type = "attack",
  rarity = "basic",
  hero = "breaker",
  cost = 1,
  initiative = 38,
  color = "#d08a4a",
  icon = "chevrons-right",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.move_towards(2), actions.attack(up(4, 6), { range = 1 }) },
}
