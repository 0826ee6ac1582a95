card {
  name = "Pummel",
  type = "attack",
  rarity = "uncommon",
  cost = 1,
  icon = "hand-fist",
  target = targets.chosen_enemy(),
  actions = { actions.attack(2, { times = up(4, 5) }) },
  exhaust = true,
}
