monster {
  name = "Sneaky Gremlin",
  text = "A small body behind a long knife.",
  color = "#b0a35f",
  icon = "venetian-mask",
  hp = { 10, 14 },
  cards = {
    card { name = "Puncture", icon = "sword", target = targets.hero(), actions = { actions.attack(9) } },
  },
  deck = { cycle = { "puncture" } },
}
