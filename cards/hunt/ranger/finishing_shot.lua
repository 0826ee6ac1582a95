card {
  name = "Finishing Shot",
  type = "attack",
  rarity = "uncommon",
  hero = "ranger",
  cost = 1,
  color = "#6cc070",
  icon = "locate-fixed",
  target = targets.chosen_enemy { range = 5 },
  actions = { actions.attack(up(7, 10)), when(conditions.killed(), { actions.gain_energy(1), actions.draw(1) }) },
}
