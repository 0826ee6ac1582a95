local level = amounts.by_difficulty

monster {
  name = "Pointy",
  text = "Two knives, and one idea.",
  color = "#c95a6a",
  icon = "swords",
  hp = 30,
  cards = {
    card { name = "Attack", target = targets.hero(), actions = { actions.attack(level(5, { [2] = 6 }), { times = 2 }) } },
  },
  deck = { cycle = { "attack" } },
  by_difficulty = { [7] = { hp = 34 } },
}
