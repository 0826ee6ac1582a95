local picks = require("picks")

card {
  name = "Violence",
  type = "skill",
  rarity = "rare",
  pool = "colorless",
  cost = 0,
  icon = "swords",
  color = "#a6abb8",
  vars = { cards = up(3, 4) },
  text = "Take {cards} random attacks from your draw pile into your hand.",
  play = function(ctx, vars)
    for _, found in ipairs(picks.some(ctx, ctx.actor:cards("draw", { type = "attack" }), vars.cards)) do
      ctx:move_card(found, "hand")
    end
  end,
  exhaust = true,
}
