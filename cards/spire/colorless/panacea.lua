card {
  name = "Panacea",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "pill",
  color = "#a6abb8",
  actions = { actions.gain("artifact", up(1, 2)) },
  exhaust = true,
}
