local slimes = require("slimes")

monster {
  id = "spike_slime_l",
  name = "Large Spike Slime",
  text = "Divides into two Spike Slimes at half its HP.",
  color = "#7a7cc4",
  icon = "mountain",
  hp = { 64, 70 },
  statuses = { split = 1 },
  cards = {
    card {
      name = "Flame Tackle",
      icon = "flame",
      target = targets.hero(),
      actions = { actions.attack(16), actions.give_card("slimed", 2, "discard") },
    },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("frail", 2) } },
    card { name = "Split", icon = "split", actions = { slimes.split_into("spike_slime_m", "spike_slime_m") } },
  },
  deck = slimes.spike_moves,
}
