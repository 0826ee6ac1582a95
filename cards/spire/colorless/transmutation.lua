local conjure = require("conjure")

card {
  name = "Transmutation",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = "X",
  icon = "flask-conical",
  color = "#a6abb8",
  vars = { upgraded = up(false, true) },
  text = up(
    "Make X random colourless cards in your hand, free this turn.",
    "Make X upgraded random colourless cards in your hand, free this turn."
  ),
  play = function(ctx, vars)
    for _ = 1, ctx.x do
      local made = conjure.one(ctx, "colorless", "hand")
      if made then ctx:make_free(made) end
      if made and vars.upgraded then ctx:upgrade(made) end
    end
  end,
  exhaust = true,
}
