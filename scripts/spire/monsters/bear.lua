local level = amounts.by_difficulty

monster {
  name = "Bear",
  text = "His hug leaves you clumsy.",
  color = "#a87050",
  icon = "paw-print",
  hp = { 38, 42 },
  cards = {
    card { name = "Bear Hug", target = targets.hero(), actions = { actions.lower("dexterity", level(2, { [17] = 4 })) } },
    card {
      name = "Lunge",
      target = targets.hero(),
      actions = { actions.attack(level(9, { [2] = 10 })), actions.flat_block(9) },
    },
    card { name = "Maul", target = targets.hero(), actions = { actions.attack(level(18, { [2] = 20 })) } },
  },
  deck = { opener = "bear_hug", cycle = { "lunge", "maul" } },
  by_difficulty = { [7] = { hp = { 40, 44 } } },
}
