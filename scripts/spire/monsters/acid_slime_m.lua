local slimes = require("slimes")

local level = amounts.by_difficulty

monster {
  id = "acid_slime_m",
  name = "Acid Slime",
  text = "Weakens you, and gums up your deck.",
  color = "#7fc94a",
  icon = "droplets",
  hp = { 28, 32 },
  cards = {
    card {
      name = "Corrosive Spit",
      icon = "droplets",
      target = targets.hero(),
      actions = { actions.attack(level(7, { [2] = 8 })), actions.give_card("slimed", 1, "discard") },
    },
    card {
      name = "Tackle",
      icon = "chevrons-left",
      target = targets.hero(),
      actions = { actions.attack(level(10, { [2] = 12 })) },
    },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("weak", 1) } },
  },
  deck = slimes.acid_moves,
  by_difficulty = {
    [7] = { hp = { 29, 34 } },
    [17] = {
      deck = {
        weights = { corrosive_spit = 40, tackle = 40, lick = 20 },
        after = { lick = { corrosive_spit = 48, tackle = 52 } },
        after_two = { corrosive_spit = { tackle = 60, lick = 40 }, tackle = { corrosive_spit = 60, lick = 40 } },
      },
    },
  },
}
