local moves = require("moves")

local level = amounts.by_difficulty

monster {
  name = "Bronze Automaton",
  text = "Builds up to one huge beam, while its orbs take your cards.",
  color = "#c98f4a",
  icon = "bot",
  hp = 300,
  statuses = { artifact = 3 },
  cards = {
    card {
      name = "Spawn Orbs",
      text = "Summon two Bronze Orbs.",
      play = function(ctx)
        moves.summon(ctx, "bronze_orb", -1)
        moves.summon(ctx, "bronze_orb", 1)
      end,
    },
    card { name = "Flail", target = targets.hero(), actions = { actions.attack(level(7, { [4] = 8 }), { times = 2 }) } },
    card {
      name = "Boost",
      actions = { actions.flat_block(level(9, { [9] = 12 })), actions.gain("strength", level(3, { [4] = 4 })) },
    },
    card { name = "Hyper Beam", target = targets.hero(), actions = { actions.attack(level(45, { [4] = 50 })) } },
    card { name = "Stunned", actions = { actions.wait() } },
  },
  deck = { opener = "spawn_orbs", cycle = { "flail", "boost", "flail", "boost", "hyper_beam", "stunned" } },
  by_difficulty = {
    [9] = { hp = 320 },
    [19] = { deck = { opener = "spawn_orbs", cycle = { "flail", "boost", "flail", "boost", "hyper_beam", "boost" } } },
  },
  on_death = moves.end_the_fight,
}
