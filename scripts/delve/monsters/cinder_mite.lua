monster {
  name = "Cinder Mite",
  text = "Quick, frail, and never alone.",
  color = "#e8743c",
  icon = "bug",
  hp = 8,
  cards = {
    card { name = "Skitter", initiative = 18, actions = { actions.engage { move = 4, attack = 4 } } },
    card { name = "Nip", initiative = 34, actions = { actions.engage { move = 3, attack = 5 } } },
    card { name = "Flare Up", initiative = 72, actions = { actions.engage { move = 2, attack = 4, targets = "all" } } },
    card { name = "Scatter", initiative = 12, actions = { actions.engage { move = 5 } } },
  },
}
