local SPLASH = { { 0, 0 }, { 1, 0 }, { 0, 1 } }

monster {
  name = "Wick Priest",
  text = "Scalds delvers who stand together, and mends its flock.",
  color = "#e8c890",
  icon = "flame",
  hp = 20,
  cards = {
    card {
      name = "Hot Wax",
      initiative = 52,
      actions = { actions.engage { move = 2, attack = 6, range = 3, area = SPLASH } },
    },
    card {
      name = "Guttering Light",
      initiative = 30,
      actions = { actions.engage { move = 2, attack = 4, range = 4, inflicts = { exposed = 2 } } },
    },
    card {
      name = "Seal Wounds",
      initiative = 40,
      target = targets.wounded_ally(),
      actions = { actions.mend(6), actions.protect(3) },
    },
    card { name = "Litany", initiative = 80, target = targets.all_allies(), actions = { actions.apply("might", 1) } },
  },
}
