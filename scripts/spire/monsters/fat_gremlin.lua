local level = amounts.by_difficulty

monster {
  name = "Fat Gremlin",
  text = "Its club leaves you Weak.",
  color = "#8fb07a",
  icon = "drumstick",
  hp = { 13, 17 },
  cards = {
    card {
      name = "Smash",
      icon = "hammer",
      target = targets.hero(),
      actions = {
        actions.attack(level(4, { [2] = 5 })),
        actions.apply("weak", 1),
        when(conditions.difficulty(17), { actions.apply("frail", 1) }),
      },
    },
  },
  deck = { cycle = { "smash" } },
  by_difficulty = { [7] = { hp = { 14, 18 } } },
}
