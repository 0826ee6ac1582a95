local ARC = { { 1, 0 }, { 0, 1 }, { -1, 1 } }

monster {
  name = "Old Bell",
  text = "It fills three hexes, and rings louder every time.",
  color = "#c9a04c",
  icon = "bell",
  hp = 126,
  size = 2,
  cards = {
    card { name = "Swing", initiative = 60, actions = { actions.engage { move = 3, attack = 11, area = ARC } } },
    card {
      name = "Toll",
      initiative = 35,
      actions = {
        actions.engage { attack = 5, range = 6, targets = "all", point_blank = true },
        actions.gain("might", 1),
      },
    },
    card { name = "Topple", initiative = 88, actions = { actions.engage { move = 4, attack = 14 } } },
    card {
      name = "Call to Prayer",
      initiative = 15,
      actions = { actions.spawn("cinder_mite", 2, { most = 4 }), actions.block(6) },
    },
  },
}
