card {
  name = "Headbutt",
  type = "attack",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(9, 12)), actions.move_card("discard", "draw") },
}
