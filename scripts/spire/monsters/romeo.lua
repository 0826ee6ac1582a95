local level = amounts.by_difficulty

monster {
  name = "Romeo",
  text = "Talks first, and cuts afterwards.",
  color = "#d0506a",
  icon = "venetian-mask",
  hp = { 35, 39 },
  cards = {
    card { name = "Mock", actions = { actions.wait() } },
    card {
      name = "Agonizing Slash",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 12 })), actions.apply("weak", level(2, { [17] = 3 })) },
    },
    card { name = "Cross Slash", target = targets.hero(), actions = { actions.attack(level(15, { [2] = 17 })) } },
  },
  deck = { opener = "mock", cycle = { "agonizing_slash", "cross_slash" } },
  by_difficulty = {
    [7] = { hp = { 37, 41 } },
    [17] = { deck = { opener = "mock", cycle = { "agonizing_slash", "cross_slash", "cross_slash" } } },
  },
}
