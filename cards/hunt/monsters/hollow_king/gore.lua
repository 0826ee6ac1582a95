card {
  name = "Gore",
  color = "#7a9460",
  icon = "chevrons-right",
  target = targets.healthiest_enemy(),
  actions = { actions.move_towards(6), actions.attack(15), actions.knock_back(2, 5) },
}
