monster {
  name = "Pedant",
  text = "Gains 2 Block after each Claim.",
  color = "#7fd0b0",
  icon = "glasses",
  hp = 16,
  cards = { card { name = "Quibble", target = targets.random_enemy(), actions = { actions.argue(3) } } },
  on_any_play = function(ctx, play)
    if play.card.type == "claim" then ctx:flat_block(ctx.owner, 2) end
  end,
}

monster {
  name = "Magistrate",
  color = "#c8503c",
  icon = "gavel",
  hp = 44,
  cards = {
    card { name = "Verdict", target = targets.random_enemy(), actions = { actions.argue(8) } },
    card {
      name = "Call to Order",
      target = targets.random_enemy(),
      text = "The Speaker loses all Applause.",
      play = function(ctx) ctx:set(ctx.target, "applause", 0) end,
    },
  },
  deck = { opener = "verdict", weights = { verdict = 2, call_to_order = 1 }, max_streak = 2 },
}
