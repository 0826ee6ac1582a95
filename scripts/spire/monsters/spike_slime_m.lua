local slimes = require("slimes")

monster {
  id = "spike_slime_m",
  name = "Spike Slime",
  text = "Makes you Frail, and gums up your deck.",
  color = "#8496cf",
  icon = "mountain",
  hp = { 28, 32 },
  cards = {
    card {
      name = "Flame Tackle",
      icon = "flame",
      target = targets.hero(),
      actions = { actions.attack(8), actions.give_card("slimed", 1, "discard") },
    },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("frail", 1) } },
  },
  deck = slimes.spike_moves,
}
