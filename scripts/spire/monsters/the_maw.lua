local level = amounts.by_difficulty

local bites = amount { args = {}, value = function(ctx) return math.ceil(ctx.round / 2) end }

monster {
  name = "The Maw",
  text = "A mouth that bites more often as the fight drags on.",
  color = "#b05a6a",
  icon = "skull",
  hp = 300,
  cards = {
    card {
      name = "Roar",
      target = targets.hero(),
      actions = { actions.apply("weak", level(3, { [17] = 5 })), actions.apply("frail", level(3, { [17] = 5 })) },
    },
    card { name = "Slam", target = targets.hero(), actions = { actions.attack(level(25, { [2] = 30 })) } },
    card { name = "Nom", target = targets.hero(), actions = { actions.attack(5, { times = bites() }) } },
    card { name = "Drool", actions = { actions.gain("strength", level(3, { [17] = 5 })) } },
  },
  deck = {
    opener = "roar",
    weights = { nom = 50, slam = 50 },
    after = { nom = "drool", slam = { nom = 50, drool = 50 } },
  },
}
