card {
  name = "Pinning Shot",
  type = "attack",
  rarity = "common",
  hero = "ranger",
  cost = 2,
  color = "#6cc070",
  icon = "pin",
  target = targets.chosen_enemy { range = 5 },
  actions = { actions.attack(up(9, 13)), actions.apply("rooted", 1) },
}
