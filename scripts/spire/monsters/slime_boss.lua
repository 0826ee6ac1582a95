local slimes = require("slimes")

local level = amounts.by_difficulty

monster {
  name = "Slime Boss",
  text = "Winds up for a huge slam. Divides into two large slimes at half its HP.",
  color = "#4fb583",
  icon = "crown",
  hp = 140,
  statuses = { split = 1 },
  cards = {
    card {
      name = "Goop Spray",
      icon = "droplets",
      target = targets.hero(),
      actions = { actions.give_card("slimed", level(3, { [19] = 5 }), "discard") },
    },
    card { name = "Preparing", icon = "hourglass", actions = { actions.wait() } },
    card {
      name = "Slam",
      icon = "hammer",
      target = targets.hero(),
      actions = { actions.attack(level(35, { [4] = 38 })) },
    },
    card { name = "Split", icon = "split", actions = { slimes.split_into("spike_slime_l", "acid_slime_l") } },
  },
  deck = { cycle = { "goop_spray", "preparing", "slam" } },
  by_difficulty = { [9] = { hp = 150 } },
}
