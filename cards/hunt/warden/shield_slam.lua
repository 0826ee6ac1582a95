card {
  name = "Shield Slam",
  type = "attack",
  rarity = "common",
  hero = "warden",
  cost = 1,
  color = "#6f9fe0",
  icon = "shield-alert",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(8, 11)), actions.knock_back(2, up(3, 5)) },
}
