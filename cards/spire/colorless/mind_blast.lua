card {
  name = "Mind Blast",
  type = "attack",
  rarity = "uncommon",
  pool = "colorless",
  cost = up(2, 1),
  icon = "brain",
  color = "#a6abb8",
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.per_card(0, 1, "draw")) },
  innate = true,
}
