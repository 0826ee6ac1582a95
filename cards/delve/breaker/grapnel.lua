card {
  name = "Grapnel",
  type = "attack",
  rarity = "uncommon",
  hero = "breaker",
  cost = 1,
  initiative = 42,
  color = "#d08a4a",
  icon = "anchor",
  target = targets.chosen_enemy { range = 4 },
  actions = { actions.pull(3), actions.attack(up(4, 6)), actions.apply("pinned", 1) },
}
