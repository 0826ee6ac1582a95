local level = amounts.by_difficulty

monster {
  name = "Blue Slaver",
  text = "Wears you down with a hooked spear.",
  color = "#5a8fd9",
  icon = "anchor",
  hp = { 46, 50 },
  cards = {
    card {
      name = "Stab",
      icon = "sword",
      target = targets.hero(),
      actions = { actions.attack(level(12, { [2] = 13 })) },
    },
    card {
      name = "Rake",
      icon = "slash",
      target = targets.hero(),
      actions = { actions.attack(level(7, { [2] = 8 })), actions.apply("weak", level(1, { [17] = 2 })) },
    },
  },
  deck = { weights = { stab = 60, rake = 40 }, max_streak = 2 },
  by_difficulty = {
    [7] = { hp = { 48, 52 } },
    [17] = { deck = { weights = { stab = 60, rake = 40 }, max_streak = { stab = 2, rake = 1 } } },
  },
}
