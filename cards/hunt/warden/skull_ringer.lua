card {
  name = "Skull Ringer",
  type = "attack",
  rarity = "rare",
  hero = "warden",
  cost = 2,
  color = "#6f9fe0",
  icon = "hammer",
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(10, 15)), actions.apply("stunned", 1) },
  exhaust = true,
}
