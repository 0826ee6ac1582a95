card {
  name = "Secret Weapon",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "search",
  color = "#a6abb8",
  playable = conditions.pile_has("draw", "attack"),
  actions = { actions.seek("attack") },
  exhaust = up(true, false),
}
