card {
  name = "Anger",
  flavor = "There is always more.",
  type = "attack",
  rarity = "common",
  cost = 0,
  target = targets.chosen_enemy(),
  actions = { actions.attack(up(6, 8)), actions.copy_this("discard") },
}
