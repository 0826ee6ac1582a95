card {
  name = "Apparition",
  type = "skill",
  rarity = "special",
  cost = 1,
  icon = "ghost",
  color = "#a6abb8",
  actions = { actions.gain("intangible", 1) },
  exhaust = true,
  ethereal = up(true, false),
}
