local level = amounts.by_difficulty

monster {
  name = "Cultist",
  text = "Chants once, then hits harder every round.",
  color = "#6f86d6",
  icon = "feather",
  hp = { 48, 54 },
  cards = {
    card {
      name = "Incantation",
      icon = "feather",
      actions = { actions.gain("ritual", level(3, { [2] = 4, [17] = 5 })) },
    },
    card { name = "Dark Strike", icon = "sword", target = targets.hero(), actions = { actions.attack(6) } },
  },
  deck = { opener = "incantation", cycle = { "dark_strike" } },
  by_difficulty = { [7] = { hp = { 50, 56 } } },
}
