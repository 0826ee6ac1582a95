card {
  name = "Strike",
  flavor = "No song was ever made of it.",
  type = "attack",
  rarity = "basic",
  cost = 1,
  color = "#d2b48c",
  icon = "sword",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(6, 9)) },
}
