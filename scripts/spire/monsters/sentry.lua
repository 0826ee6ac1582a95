local level = amounts.by_difficulty

monster {
  name = "Sentry",
  text = "Takes turns to fire and to daze, out of step with its neighbour.",
  color = "#5fc9d0",
  icon = "scan-eye",
  hp = { 38, 42 },
  statuses = { artifact = 1 },
  cards = {
    card { name = "Beam", icon = "sun", target = targets.hero(), actions = { actions.attack(level(9, { [3] = 10 })) } },
    card {
      name = "Bolt",
      icon = "zap",
      target = targets.hero(),
      actions = { actions.give_card("dazed", level(2, { [18] = 3 }), "discard") },
    },
  },
  deck = {
    opener = function(ctx) return ctx.actor.number % 2 == 1 and "bolt" or "beam" end,
    after = { bolt = "beam", beam = "bolt" },
  },
  by_difficulty = { [8] = { hp = { 39, 45 } } },
}
