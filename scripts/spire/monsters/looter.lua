local level = amounts.by_difficulty

monster {
  name = "Looter",
  text = "Strikes a few times, then runs.",
  color = "#c9a45a",
  icon = "coins",
  hp = { 44, 48 },
  statuses = { thievery = 15 },
  cards = {
    card {
      name = "Mug",
      icon = "hand-coins",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 11 })) },
    },
    card {
      name = "Lunge",
      icon = "sword",
      target = targets.hero(),
      actions = { actions.attack(level(12, { [2] = 14 })) },
    },
    card { name = "Smoke Bomb", icon = "cloud", actions = { actions.flat_block(6) } },
    card { name = "Escape", icon = "door-open", actions = { actions.escape() } },
  },
  deck = {
    opener = { "mug", "mug" },
    after = { mug = { lunge = 50, smoke_bomb = 50 } },
    cycle = { "lunge", "smoke_bomb", "escape" },
  },
  by_difficulty = { [7] = { hp = { 46, 50 } }, [17] = { statuses = { thievery = 20 } } },
}
