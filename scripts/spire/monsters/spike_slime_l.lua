local slimes = require("slimes")

local level = amounts.by_difficulty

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
      actions = { actions.attack(level(16, { [2] = 18 })), actions.give_card("slimed", 2, "discard") },
    },
    card {
      name = "Lick",
      icon = "droplet",
      target = targets.hero(),
      actions = { actions.apply("frail", level(2, { [17] = 3 })) },
    },
    card { name = "Split", icon = "split", actions = { slimes.split_into("spike_slime_m", "spike_slime_m") } },
  },
  deck = slimes.spike_moves,
  by_difficulty = { [7] = { hp = { 67, 73 } }, [17] = { deck = slimes.harder_spike_moves } },
}
