card {
  name = "Bone Spear",
  color = "#a85fb8",
  icon = "bone",
  target = targets.wounded_enemy(),
  actions = { actions.move_towards(2), actions.attack(9, { range = 6 }) },
}
