local level = amounts.by_difficulty

monster {
  name = "Jaw Worm",
  text = "Mostly mouth. Grows stronger whenever it roars.",
  color = "#c9975a",
  icon = "worm",
  hp = { 40, 44 },
  cards = {
    card {
      name = "Chomp",
      icon = "bone",
      target = targets.hero(),
      actions = { actions.attack(level(11, { [2] = 12 })) },
    },
    card {
      name = "Thrash",
      icon = "waves",
      target = targets.hero(),
      actions = { actions.attack(7), actions.flat_block(5) },
    },
    card {
      name = "Bellow",
      icon = "megaphone",
      actions = {
        actions.gain("strength", level(3, { [2] = 4, [17] = 5 })),
        actions.flat_block(level(6, { [17] = 9 })),
      },
    },
  },
  deck = {
    opener = "chomp",
    weights = { chomp = 25, thrash = 30, bellow = 45 },
    after = { chomp = { thrash = 41, bellow = 59 }, bellow = { chomp = 44, thrash = 56 } },
    after_two = { thrash = { chomp = 36, bellow = 64 } },
  },
  by_difficulty = { [7] = { hp = { 42, 46 } } },
}
