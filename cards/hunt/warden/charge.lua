card {
  name = "Charge",
  type = "attack",
  rarity = "basic",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "chevrons-right",
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.move_towards(3), actions.attack(up(5, 8), { range = 1 }) },
}
