card {
  name = "Demon Form",
  type = "power",
  rarity = "rare",
  cost = 3,
  icon = "skull",
  actions = { actions.power("demon_form", up(2, 3)) },
}
