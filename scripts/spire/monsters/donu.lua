local level = amounts.by_difficulty

monster {
  name = "Donu",
  text = "Makes the pair stronger every second round.",
  color = "#d9b05a",
  icon = "torus",
  hp = 250,
  statuses = { artifact = 2 },
  cards = {
    card { name = "Circle of Power", actions = { actions.gain("strength", 3, { to = targets.all_allies() }) } },
    card { name = "Beam", target = targets.hero(), actions = { actions.attack(level(10, { [4] = 12 }), { times = 2 }) } },
  },
  deck = { cycle = { "circle_of_power", "beam" } },
  by_difficulty = { [9] = { hp = 265 }, [19] = { statuses = { artifact = 3 } } },
}
