monster {
  name = "Gloomwing",
  text = "Flies over rubble, spikes and delvers.",
  color = "#9a7ad8",
  icon = "bird",
  hp = 13,
  cards = {
    card { name = "Swoop", initiative = 22, actions = { actions.engage { move = 5, attack = 5, travel = "fly" } } },
    card {
      name = "Wing Dust",
      initiative = 44,
      actions = { actions.engage { move = 3, attack = 3, travel = "fly", inflicts = { dazzled = 1 } } },
    },
    card { name = "Dive", initiative = 66, actions = { actions.engage { move = 4, attack = 8, travel = "fly" } } },
  },
}
