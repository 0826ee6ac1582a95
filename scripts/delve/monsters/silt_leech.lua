monster {
  name = "Silt Leech",
  text = "Leaps, bites, and leaves you bleeding.",
  color = "#5fa89a",
  icon = "worm",
  hp = 16,
  cards = {
    card {
      name = "Latch On",
      initiative = 48,
      actions = { actions.engage { move = 3, attack = 4, travel = "jump", inflicts = { bleed = 2 } } },
    },
    card { name = "Gorge", initiative = 64, actions = { actions.engage { move = 2, attack = 6 }, actions.heal(3) } },
    card { name = "Lunge", initiative = 28, actions = { actions.engage { move = 4, attack = 5, travel = "jump" } } },
  },
}
