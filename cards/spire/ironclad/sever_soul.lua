card {
  name = "Sever Soul",
  type = "attack",
  rarity = "uncommon",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.exhaust_hand { except = "attack" }, actions.attack(up(16, 22)) },
}
