local level = amounts.by_difficulty

monster {
  name = "Snecko",
  text = "One look, and your cards cost anything.",
  color = "#4fb8a8",
  icon = "eye",
  hp = { 114, 120 },
  cards = {
    card { name = "Perplexing Glare", target = targets.hero(), actions = { actions.apply("confused", 1) } },
    card { name = "Bite", target = targets.hero(), actions = { actions.attack(level(15, { [2] = 18 })) } },
    card {
      name = "Tail Whip",
      target = targets.hero(),
      actions = {
        actions.attack(level(8, { [2] = 10 })),
        when(conditions.difficulty(17), { actions.apply("weak", 2) }),
        actions.apply("vulnerable", 2),
      },
    },
  },
  deck = { opener = "perplexing_glare", weights = { bite = 60, tail_whip = 40 }, max_streak = { bite = 2 } },
  by_difficulty = { [7] = { hp = { 120, 125 } } },
}
