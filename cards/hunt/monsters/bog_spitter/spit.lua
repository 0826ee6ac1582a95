card {
  name = "Spit",
  color = "#5fb894",
  icon = "droplets",
  target = targets.nearest_enemy(),
  actions = {
    when(
      conditions.in_range(4),
      { actions.attack(7, { range = 4 }) },
      { actions.move_towards(3), actions.attack(4, { range = 4 }) }
    ),
  },
}
