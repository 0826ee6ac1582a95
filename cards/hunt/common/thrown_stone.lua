card {
  name = "Thrown Stone",
  flavor = "The wood is full of them.",
  type = "attack",
  rarity = "common",
  cost = 0,
  color = "#d2b48c",
  icon = "stone",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(3, 5)) },
}
