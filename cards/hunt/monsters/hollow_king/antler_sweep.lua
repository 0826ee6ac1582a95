card {
  name = "Antler Sweep",
  color = "#7a9460",
  icon = "rotate-cw",
  target = targets.all_enemies(),
  actions = { actions.move_towards(3, { to = targets.nearest_enemy() }), actions.attack(10, { range = 3 }) },
}
