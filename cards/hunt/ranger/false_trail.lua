card {
  name = "False Trail",
  type = "skill",
  rarity = "uncommon",
  hero = "ranger",
  cost = 0,
  color = "#6cc070",
  icon = "signpost",
  target = targets.chosen_enemy { range = 6 },
  actions = { actions.bury(3), actions.give_card("confused", up(1, 2), "draw") },
}
