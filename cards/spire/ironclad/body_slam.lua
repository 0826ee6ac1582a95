card {
  name = "Body Slam",
  type = "attack",
  rarity = "common",
  cost = up(1, 0),
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.block()) },
}
