local level = amounts.by_difficulty

monster {
  name = "Book of Stabbing",
  text = "Each flurry is one stab longer than the last.",
  color = "#8a5ab0",
  icon = "book-open",
  hp = { 160, 164 },
  statuses = { painful_stabs = 1, stab_count = 2 },
  cards = {
    card {
      name = "Multi Stab",
      target = targets.hero(),
      actions = {
        actions.attack(level(6, { [3] = 7 }), { times = amounts.stacks("stab_count") }),
        actions.gain("stab_count", 1),
      },
    },
    card {
      name = "Single Stab",
      target = targets.hero(),
      actions = {
        actions.attack(level(21, { [3] = 24 })),
        when(conditions.difficulty(18), { actions.gain("stab_count", 1) }),
      },
    },
  },
  deck = { weights = { multi_stab = 85, single_stab = 15 }, max_streak = { multi_stab = 2, single_stab = 1 } },
  by_difficulty = { [8] = { hp = { 168, 172 } } },
}
