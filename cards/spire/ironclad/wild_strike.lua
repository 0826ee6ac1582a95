card {
  name = "Wild Strike",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(12, 17)), actions.add_card("wound", 1, "draw") },
}
