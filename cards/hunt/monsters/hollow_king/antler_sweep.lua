card {
  name = "Antler Sweep",
  color = "#7a9460",
  icon = "rotate-cw",
  target = targets.all_enemies(),
  actions = { actions.move_towards(3), actions.attack(10, { range = 3 }) },
}
