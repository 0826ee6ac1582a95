card {
  name = "Second Breath",
  flavor = "Not yet.",
  type = "skill",
  rarity = "rare",
  cost = 0,
  color = "#d2b48c",
  icon = "wind",
  actions = { actions.gain_energy(up(1, 2)), actions.draw(2) },
  exhaust = true,
}
