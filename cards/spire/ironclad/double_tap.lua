card {
  name = "Double Tap",
  type = "skill",
  rarity = "rare",
  cost = 1,
  icon = "chevrons-right",
  actions = { actions.power("double_tap", up(1, 2)) },
}
