card {
  name = "Grave Chill",
  color = "#8fd3f0",
  icon = "snowflake",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(3), actions.attack(8), when(conditions.unblocked(), { actions.apply("weak", 2) }) },
}
