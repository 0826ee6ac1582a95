local level = amounts.by_difficulty

monster {
  id = "spike_slime_s",
  name = "Small Spike Slime",
  text = "Tackles, and does nothing else.",
  color = "#9fb4d9",
  icon = "triangle",
  hp = { 10, 14 },
  cards = {
    card {
      name = "Tackle",
      icon = "chevrons-left",
      target = targets.hero(),
      actions = { actions.attack(level(5, { [2] = 6 })) },
    },
  },
  deck = { cycle = { "tackle" } },
  by_difficulty = { [7] = { hp = { 11, 15 } } },
}
