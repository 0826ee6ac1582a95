card {
  name = "Duck",
  flavor = "The ceiling taught him.",
  type = "skill",
  rarity = "basic",
  cost = 1,
  initiative = 20,
  color = "#b8b0a0",
  icon = "shield",
  actions = { actions.block(up(4, 7)) },
}
