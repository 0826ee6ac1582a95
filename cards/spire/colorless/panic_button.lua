card {
  name = "Panic Button",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "siren",
  color = "#a6abb8",
  actions = { actions.block(up(30, 40)), actions.gain("no_block", 2) },
  exhaust = true,
}
