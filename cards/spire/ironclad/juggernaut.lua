card {
  name = "Juggernaut",
  type = "power",
  rarity = "rare",
  cost = 2,
  icon = "hammer",
  actions = { actions.power("juggernaut", up(5, 7)) },
}
