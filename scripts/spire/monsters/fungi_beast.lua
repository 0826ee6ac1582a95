local level = amounts.by_difficulty

monster {
  name = "Fungi Beast",
  text = "Bursts into spores when it dies.",
  color = "#c77fb0",
  icon = "sprout",
  hp = { 22, 28 },
  statuses = { spore_cloud = 2 },
  cards = {
    card { name = "Bite", icon = "bone", target = targets.hero(), actions = { actions.attack(6) } },
    card { name = "Grow", icon = "sprout", actions = { actions.gain("strength", level(3, { [2] = 4, [17] = 5 })) } },
  },
  deck = { weights = { bite = 60, grow = 40 }, max_streak = { bite = 2, grow = 1 } },
  by_difficulty = { [7] = { hp = { 24, 28 } } },
}
