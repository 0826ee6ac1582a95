card {
  name = "Burning Pact",
  type = "skill",
  rarity = "uncommon",
  cost = 1,
  icon = "scroll",
  actions = { actions.exhaust(1), actions.draw(up(2, 3)) },
}
