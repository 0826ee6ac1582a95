local slimes = require("slimes")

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
      actions = { actions.attack(11), actions.give_card("slimed", 2, "discard") },
    },
    card { name = "Tackle", icon = "chevrons-left", target = targets.hero(), actions = { actions.attack(16) } },
    card { name = "Lick", icon = "droplet", target = targets.hero(), actions = { actions.apply("weak", 2) } },
    card { name = "Split", icon = "split", actions = { slimes.split_into("acid_slime_m", "acid_slime_m") } },
  },
  deck = slimes.acid_moves,
}
