monster {
  name = "Silt Leech",
  text = "Leaps, bites, and leaves you bleeding.",
  color = "#5fa89a",
  icon = "worm",
  hp = 14,
  cards = {
    card {
      name = "Latch On",
      initiative = 48,
      actions = { actions.engage { move = 3, attack = 3, travel = "jump", inflicts = { bleed = 2 } } },
    },
    card { name = "Gorge", initiative = 64, actions = { actions.engage { move = 2, attack = 5 }, actions.heal(3) } },
    card { name = "Lunge", initiative = 28, actions = { actions.engage { move = 4, attack = 4, travel = "jump" } } },
  },
}
