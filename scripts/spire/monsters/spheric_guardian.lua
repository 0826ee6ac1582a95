local level = amounts.by_difficulty

monster {
  name = "Spheric Guardian",
  text = "Little HP, behind Block that never wears off.",
  color = "#5fa8c9",
  icon = "circle-dot",
  hp = 20,
  block = 40,
  statuses = { barricade = 1, artifact = 3 },
  cards = {
    card { name = "Activate", actions = { actions.flat_block(level(25, { [17] = 35 })) } },
    card {
      name = "Attack Debuff",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 11 })), actions.apply("frail", 5) },
    },
    card { name = "Slam", target = targets.hero(), actions = { actions.attack(level(10, { [2] = 11 }), { times = 2 }) } },
    card {
      name = "Harden",
      target = targets.hero(),
      actions = { actions.flat_block(15), actions.attack(level(10, { [2] = 11 })) },
    },
  },
  deck = { opener = { "activate", "attack_debuff" }, cycle = { "slam", "harden" } },
}
