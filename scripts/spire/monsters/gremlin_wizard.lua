local level = amounts.by_difficulty

monster {
  name = "Gremlin Wizard",
  text = "Gathers power for a few turns, then lets it all go.",
  color = "#a47fe0",
  icon = "wand-sparkles",
  hp = { 21, 25 },
  cards = {
    card { name = "Charging", icon = "hourglass", actions = { actions.wait() } },
    card {
      name = "Ultimate Blast",
      icon = "zap",
      target = targets.hero(),
      actions = { actions.attack(level(25, { [2] = 30 })) },
    },
  },
  deck = { opener = { "charging", "charging" }, cycle = { "ultimate_blast", "charging", "charging", "charging" } },
  by_difficulty = {
    [7] = { hp = { 22, 26 } },
    [17] = { deck = { opener = { "charging", "charging" }, cycle = { "ultimate_blast" } } },
  },
}
