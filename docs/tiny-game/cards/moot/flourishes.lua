card {
  name = "Anecdote",
  type = "retort",
  rarity = "common",
  cost = 0,
  opener = true,
  actions = { actions.block(up(2, 4)) },
}

card {
  name = "Last Word",
  type = "claim",
  rarity = "common",
  cost = 0,
  costs = { applause = 2 },
  retain = true,
  target = targets.all_enemies(),
  actions = { actions.argue(up(9, 12)) },
}

card {
  name = "Trick Question",
  type = "claim",
  rarity = "common",
  cost = 1,
  target = targets.chosen_enemy(),
  actions = { actions.argue(up(4, 6)), actions.apply("flustered", 1) },
}

status {
  name = "Flustered",
  text = "Argues at half strength. Turns left: {stacks}.",
  icon = "frown",
  debuff = true,
  decay = "turn_end",
  attack_dealt = { multiply = 0.5 },
}
