card {
  name = "Bloodletting",
  type = "skill",
  rarity = "uncommon",
  cost = 0,
  icon = "droplet",
  actions = { actions.lose_hp(3), actions.gain_energy(up(2, 3)) },
}
