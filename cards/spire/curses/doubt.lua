card {
  name = "Doubt",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "circle-help",
  order = -10,
  on_turn_end = { actions.suffer("weak"), actions.discard_this() },
}
