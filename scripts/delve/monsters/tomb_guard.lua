monster {
  name = "Tomb Guard",
  text = "Slow and plated. Small blows do little.",
  color = "#a8b0b8",
  icon = "shield",
  hp = 23,
  statuses = { plated = 1 },
  cards = {
    card { name = "Advance", initiative = 55, actions = { actions.engage { move = 2, attack = 8 } } },
    card {
      name = "Halberd",
      initiative = 70,
      actions = { actions.engage { move = 2, attack = 8, area = { { 1, 0 }, { 2, 0 } } } },
    },
    card { name = "Heavy Cut", initiative = 85, actions = { actions.engage { move = 1, attack = 11 } } },
    card {
      name = "Close Ranks",
      initiative = 20,
      actions = { actions.engage { move = 2 }, actions.block(5), actions.gain("braced", 2) },
    },
  },
}
