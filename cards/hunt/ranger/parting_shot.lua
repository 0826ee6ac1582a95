card {
  name = "Parting Shot",
  type = "attack",
  rarity = "common",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "undo-2",
  target = targets.chosen_enemy { range = 2 },
  actions = { actions.attack(up(6, 9)), actions.move_away(2) },
}
