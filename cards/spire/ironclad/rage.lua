card {
  name = "Rage",
  type = "skill",
  rarity = "uncommon",
  cost = 0,
  icon = "angry",
  actions = { actions.power("rage", up(3, 5)) },
}
