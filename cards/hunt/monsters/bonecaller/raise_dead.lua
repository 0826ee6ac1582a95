card {
  name = "Raise Dead",
  color = "#a85fb8",
  icon = "tombstone",
  target = targets.self(),
  actions = { when(conditions.fewer_than(5, "skeleton"), { actions.spawn("skeleton") }), actions.block(5) },
}
