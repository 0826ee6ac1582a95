card {
  name = "Decay",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "bug",
  order = -10,
  on_turn_end = { actions.damage(2, { to = targets.self() }), actions.discard_this() },
}
