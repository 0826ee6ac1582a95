monster {
  name = "Torch Head",
  text = "Runs at you, burning.",
  color = "#6fd9a0",
  icon = "flame",
  hp = { 38, 40 },
  statuses = { minion = 1 },
  cards = {
    card { name = "Tackle", target = targets.hero(), actions = { actions.attack(7) } },
  },
  deck = { cycle = { "tackle" } },
  by_difficulty = { [9] = { hp = { 40, 45 } } },
}
