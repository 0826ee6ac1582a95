card {
  name = "Relentless Pursuit",
  color = "#b06ad0",
  icon = "footprints",
  target = targets.random_enemy(),
  actions = { actions.move_towards(6) },
}
