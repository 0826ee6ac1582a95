card {
  name = "Heavy Blade",
  flavor = "It was a door, once.",
  type = "attack",
  rarity = "common",
  cost = 2,
  target = targets.chosen_enemy(),
  actions = { actions.attack(amounts.heavy(14, up(3, 5))) },
}
