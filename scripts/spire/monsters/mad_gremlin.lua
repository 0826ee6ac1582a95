monster {
  name = "Mad Gremlin",
  text = "Every wound makes it stronger.",
  color = "#dd6a55",
  icon = "angry",
  hp = { 20, 24 },
  statuses = { angry = 1 },
  cards = {
    card { name = "Scratch", icon = "slash", target = targets.hero(), actions = { actions.attack(4) } },
  },
  deck = { cycle = { "scratch" } },
}
