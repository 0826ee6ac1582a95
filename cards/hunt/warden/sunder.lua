card {
  name = "Sunder",
  type = "attack",
  rarity = "common",
  hero = "warden",
  cost = 2,
  color = "#6f9fe0",
  icon = "axe",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(10, 13)), actions.apply("vulnerable", up(2, 3)) },
}
