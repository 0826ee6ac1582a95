card {
  name = "Granite Fist",
  color = "#a39e93",
  icon = "hand-fist",
  target = targets.nearest_enemy(),
  actions = { actions.move_towards(3), actions.attack(11), actions.knock_back(2, 4) },
}
