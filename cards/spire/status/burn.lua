card {
  name = "Burn",
  type = "status",
  rarity = "special",
  cost = "unplayable",
  icon = "flame",
  order = -10,
  on_turn_end = { actions.damage(up(2, 4), { to = targets.self() }), actions.discard_this() },
}
