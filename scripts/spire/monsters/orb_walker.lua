local level = amounts.by_difficulty

monster {
  name = "Orb Walker",
  text = "Grows stronger every round, and burns your deck.",
  color = "#d98a4a",
  icon = "radar",
  hp = { 90, 96 },
  statuses = { strength_up = 3 },
  cards = {
    card { name = "Claw", target = targets.hero(), actions = { actions.attack(level(15, { [2] = 16 })) } },
    card {
      name = "Laser",
      target = targets.hero(),
      actions = {
        actions.attack(level(10, { [2] = 11 })),
        actions.give_card("burn", 1, "draw"),
        actions.give_card("burn", 1, "discard"),
      },
    },
  },
  deck = { weights = { laser = 60, claw = 40 }, max_streak = 2 },
  by_difficulty = { [7] = { hp = { 92, 102 } }, [17] = { statuses = { strength_up = 5 } } },
}
