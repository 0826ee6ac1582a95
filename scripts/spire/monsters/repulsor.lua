local level = amounts.by_difficulty

monster {
  name = "Repulsor",
  text = "Fills your draw pile with Dazed.",
  color = "#6fb8d9",
  icon = "diamond",
  hp = { 29, 35 },
  cards = {
    card { name = "Bash", target = targets.hero(), actions = { actions.attack(level(11, { [2] = 13 })) } },
    card { name = "Repulse", target = targets.hero(), actions = { actions.give_card("dazed", 2, "draw") } },
  },
  deck = { weights = { repulse = 80, bash = 20 }, max_streak = { bash = 1 } },
  by_difficulty = { [7] = { hp = { 31, 38 } } },
}
