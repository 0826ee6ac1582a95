card {
  name = "Chain Hook",
  type = "attack",
  rarity = "common",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "fishing-hook",
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.attack(up(8, 11)), actions.pull(3) },
}
