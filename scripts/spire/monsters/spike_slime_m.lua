local slimes = require("slimes")

local level = amounts.by_difficulty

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
      actions = { actions.attack(level(8, { [2] = 10 })), actions.give_card("slimed", 1, "discard") },
    },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("frail", 1) } },
  },
  deck = slimes.spike_moves,
  by_difficulty = { [7] = { hp = { 29, 34 } }, [17] = { deck = slimes.harder_spike_moves } },
}
