card {
  name = "Dart",
  flavor = "Small, and quite enough.",
  type = "attack",
  rarity = "basic",
  hero = "alchemist",
  cost = 1,
  color = "#e8a04c",
  icon = "syringe",
  target = targets.chosen_enemy { range = 3 },
  actions = { actions.attack(up(2, 4)), actions.apply("poison", up(2, 3)) },
}
