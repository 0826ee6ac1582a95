local level = amounts.by_difficulty

monster {
  name = "Mugger",
  text = "Strikes a few times, then runs with your Gold.",
  color = "#a8604a",
  icon = "coins",
  hp = { 48, 52 },
  statuses = { thievery = 15 },
  cards = {
    card { name = "Mug", target = targets.hero(), actions = { actions.attack(level(10, { [2] = 11 })) } },
    card { name = "Lunge", target = targets.hero(), actions = { actions.attack(level(16, { [2] = 18 })) } },
    card { name = "Smoke Bomb", actions = { actions.flat_block(level(11, { [17] = 17 })) } },
    card { name = "Escape", actions = { actions.escape() } },
  },
  deck = {
    opener = { "mug", "mug" },
    after = { mug = { lunge = 50, smoke_bomb = 50 } },
    cycle = { "lunge", "smoke_bomb", "escape" },
  },
  by_difficulty = { [7] = { hp = { 50, 54 } }, [17] = { statuses = { thievery = 20 } } },
}
