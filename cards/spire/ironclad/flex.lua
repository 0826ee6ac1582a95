card {
  name = "Flex",
  type = "skill",
  rarity = "common",
  cost = 0,
  icon = "biceps-flexed",
  actions = { actions.gain_for_turn("strength", up(2, 4)) },
}
