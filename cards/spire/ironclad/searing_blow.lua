card {
  name = "Searing Blow",
  type = "attack",
  rarity = "uncommon",
  cost = 2,
  icon = "thermometer-sun",
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.per_upgrade(12, 4)) },
  upgrades = "unlimited",
}
