local level = amounts.by_difficulty

monster {
  name = "Sneaky Gremlin",
  text = "A small body behind a long knife.",
  color = "#b0a35f",
  icon = "venetian-mask",
  hp = { 10, 14 },
  cards = {
    card {
      name = "Puncture",
      icon = "sword",
      target = targets.hero(),
      actions = { actions.attack(level(9, { [2] = 10 })) },
    },
  },
  deck = { cycle = { "puncture" } },
  by_difficulty = { [7] = { hp = { 11, 15 } } },
}
