card {
  name = "Trim the Wick",
  type = "skill",
  rarity = "uncommon",
  hero = "lamplighter",
  cost = 0,
  initiative = 82,
  color = "#f2d06b",
  icon = "scissors",
  exhaust = true,
  actions = { actions.gain_energy(up(1, 2)), actions.draw(1) },
}
