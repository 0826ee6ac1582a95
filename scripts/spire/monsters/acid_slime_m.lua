local slimes = require("slimes")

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
      actions = { actions.attack(7), actions.give_card("slimed", 1, "discard") },
    },
    card { name = "Tackle", icon = "chevrons-left", target = targets.hero(), actions = { actions.attack(10) } },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("weak", 1) } },
  },
  deck = slimes.acid_moves,
}
