card {
  name = "Master of Strategy",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "layers",
  color = "#a6abb8",
  actions = { actions.draw(up(3, 4)) },
  exhaust = true,
}
