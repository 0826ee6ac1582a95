card {
  id = "jax",
  name = "J.A.X.",
  type = "skill",
  rarity = "special",
  cost = 0,
  icon = "syringe",
  color = "#a6abb8",
  actions = { actions.lose_hp(3), actions.gain("strength", up(2, 3)) },
}
