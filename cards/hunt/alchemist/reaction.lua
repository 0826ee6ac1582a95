card {
  name = "Reaction",
  type = "attack",
  rarity = "uncommon",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "atom",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(amounts.per_target_stack(up(5, 8), 2, "poison")) },
}
