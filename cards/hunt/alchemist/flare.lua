card {
  name = "Flare",
  type = "attack",
  rarity = "common",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "sun",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(9, 12)), actions.add_counter("heat", 2) },
}
