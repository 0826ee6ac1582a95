card {
  name = "Impatience",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "timer",
  color = "#a6abb8",
  vars = { cards = up(2, 3) },
  text = "If you hold no attack, draw {cards} cards.",
  play = function(ctx, vars)
    if #ctx.actor:cards("hand", { type = "attack" }) == 0 then ctx:draw(ctx.actor, vars.cards) end
  end,
}
