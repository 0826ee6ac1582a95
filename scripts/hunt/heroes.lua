hero {
  name = "Survivor",
  text = "No training and no tricks.",
  color = "#d2b48c",
  icon = "person-standing",
  hp = 30,
  deck = "survivor",
}

hero {
  name = "Warden",
  text = "Holds the line and throws monsters about. Keeps up to 4 Block between turns.",
  color = "#6f9fe0",
  icon = "shield",
  hp = 46,
  deck = "warden",
  before_block_reset = function(ctx, reset) reset.amount = math.max(0, ctx.owner.block - 4) end,
}

hero {
  name = "Ranger",
  text = "Shoots from afar and sets traps. Moves 1 space further.",
  color = "#6cc070",
  icon = "bow-arrow",
  hp = 34,
  deck = "ranger",
  move_steps = { add = 1 },
}

hero {
  name = "Alchemist",
  text = "Throws flasks that spare neither side. Starts each fight with a Tonic and 2 Heat.",
  color = "#e8a04c",
  icon = "flask-conical",
  hp = 36,
  deck = "alchemist",
  on_battle_start = { actions.add_card("tonic", 1, "hand"), actions.add_counter("heat", 2) },
}
