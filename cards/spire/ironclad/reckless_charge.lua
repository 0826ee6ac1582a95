card {
  name = "Reckless Charge",
  type = "attack",
  rarity = "uncommon",
  cost = 0,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(7, 10)), actions.add_card("dazed", 1, "draw") },
}
