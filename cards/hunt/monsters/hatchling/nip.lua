card {
  name = "Nip",
  color = "#e0b088",
  icon = "bug",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(4), actions.attack(3) },
}
