monster {
  name = "Slinger",
  text = "Keeps its distance, and steps back when cornered.",
  color = "#9cb86a",
  icon = "target",
  hp = 14,
  cards = {
    card { name = "Loose a Stone", initiative = 32, actions = { actions.engage { move = 2, attack = 5, range = 4 } } },
    card {
      name = "Two Stones",
      initiative = 58,
      actions = { actions.engage { move = 1, attack = 4, range = 3, targets = 2 } },
    },
    card {
      name = "Bola",
      initiative = 24,
      actions = { actions.engage { move = 2, attack = 3, range = 3, inflicts = { pinned = 1 } } },
    },
    card { name = "Long Throw", initiative = 76, actions = { actions.engage { attack = 8, range = 5 } } },
  },
}
