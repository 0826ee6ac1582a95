monster {
  id = "spike_slime_s",
  name = "Small Spike Slime",
  text = "Tackles, and does nothing else.",
  color = "#9fb4d9",
  icon = "triangle",
  hp = { 10, 14 },
  cards = {
    card { name = "Tackle", icon = "chevrons-left", target = targets.hero(), actions = { actions.attack(5) } },
  },
  deck = { cycle = { "tackle" } },
}
