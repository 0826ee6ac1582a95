local rising =
  amount { args = {}, value = function(ctx) return (ctx.difficulty >= 2 and 40 or 30) + 10 * (ctx.round - 1) end }

monster {
  name = "Transient",
  text = "Hits ever harder, and then fades. Each blow that you land weakens its next.",
  color = "#9fb0e8",
  icon = "ghost",
  hp = 999,
  statuses = { shifting = 1, fading = 5 },
  cards = {
    card { name = "Attack", target = targets.hero(), actions = { actions.attack(rising()) } },
  },
  deck = { cycle = { "attack" } },
  by_difficulty = { [17] = { statuses = { fading = 6 } } },
}
