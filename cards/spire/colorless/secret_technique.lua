card {
  name = "Secret Technique",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "search",
  color = "#a6abb8",
  playable = conditions.pile_has("draw", "skill"),
  actions = { actions.seek("skill") },
  exhaust = up(true, false),
}
