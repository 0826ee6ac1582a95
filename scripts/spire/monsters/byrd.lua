local moves = require("moves")

local level = amounts.by_difficulty

monster {
  name = "Byrd",
  text = "Hard to hurt while it flies. Enough hits in one turn bring it down.",
  color = "#6f8fb8",
  icon = "bird",
  hp = { 25, 31 },
  statuses = { flight = 3 },
  cards = {
    card { name = "Peck", target = targets.hero(), actions = { actions.attack(1, { times = level(5, { [2] = 6 }) }) } },
    card { name = "Swoop", target = targets.hero(), actions = { actions.attack(level(12, { [2] = 14 })) } },
    card { name = "Caw", actions = { actions.gain("strength", 1) } },
    card { name = "Stunned", actions = { actions.wait() } },
    card { name = "Headbutt", target = targets.hero(), actions = { actions.attack(3) } },
    card { name = "Fly", actions = { actions.gain("flight", level(3, { [17] = 4 })) } },
  },
  deck = {
    opener = moves.one_of { peck = 625, caw = 375 },
    weights = { peck = 50, swoop = 20, caw = 30 },
    after = {
      swoop = { peck = 62.5, caw = 37.5 },
      caw = { peck = 71, swoop = 29 },
      stunned = "headbutt",
      headbutt = "fly",
    },
    after_two = { peck = { swoop = 40, caw = 60 } },
  },
  by_difficulty = { [7] = { hp = { 26, 33 } }, [17] = { statuses = { flight = 4 } } },
}
