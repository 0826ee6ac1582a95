card {
  name = "Offering",
  type = "skill",
  rarity = "rare",
  cost = 0,
  actions = { actions.lose_hp(6), actions.gain_energy(2), actions.draw(up(3, 5)) },
  exhaust = true,
}
