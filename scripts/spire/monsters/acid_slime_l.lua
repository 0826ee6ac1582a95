local slimes = require("slimes")

local level = amounts.by_difficulty

monster {
  id = "acid_slime_l",
  name = "Large Acid Slime",
  text = "Divides into two Acid Slimes at half its HP.",
  color = "#5fb548",
  icon = "droplets",
  hp = { 65, 69 },
  statuses = { split = 1 },
  cards = {
    card {
      name = "Corrosive Spit",
      icon = "droplets",
      target = targets.hero(),
      actions = { actions.attack(level(11, { [2] = 12 })), actions.give_card("slimed", 2, "discard") },
    },
    card {
      name = "Tackle",
      icon = "chevrons-left",
      target = targets.hero(),
      actions = { actions.attack(level(16, { [2] = 18 })) },
    },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("weak", 2) } },
    card { name = "Split", icon = "split", actions = { slimes.split_into("acid_slime_m", "acid_slime_m") } },
  },
  deck = slimes.acid_moves,
  by_difficulty = {
    [7] = { hp = { 68, 72 } },
    [17] = {
      deck = {
        weights = { corrosive_spit = 40, tackle = 30, lick = 30 },
        after = { lick = { corrosive_spit = 52, tackle = 48 } },
        after_two = { corrosive_spit = { tackle = 54, lick = 46 }, tackle = { corrosive_spit = 58, lick = 42 } },
      },
    },
  },
}
