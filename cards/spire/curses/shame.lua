card {
  name = "Shame",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "frown",
  order = -10,
  on_turn_end = { actions.suffer("frail"), actions.discard_this() },
}
