card {
  name = "Plain Fact",
  type = "claim",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.argue(up(5, 7)) },
}

card { name = "Shrug", type = "retort", cost = 1, actions = { actions.block(up(4, 6)) } }
