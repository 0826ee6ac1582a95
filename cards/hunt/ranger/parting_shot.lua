card {
  name = "Parting Shot",
  type = "attack",
  rarity = "common",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "undo-2",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(8, 11)), actions.move_away(2) },
}
