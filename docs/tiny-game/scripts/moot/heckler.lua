monster {
  name = "Heckler",
  color = "#b06ad0",
  icon = "angry",
  hp = { 13, 15 },
  cards = {
    card { name = "Jeer", target = targets.random_enemy(), actions = { actions.argue(5) } },
    card { name = "Sulk", actions = { actions.block(3) } },
  },
  deck = { cycle = { "jeer", "jeer", "sulk" } },
}
