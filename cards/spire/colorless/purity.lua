card {
  name = "Purity",
  type = "skill",
  rarity = "uncommon",
  pool = "colorless",
  cost = 0,
  icon = "droplet",
  color = "#a6abb8",
  vars = { cards = up(3, 5) },
  text = "Exhaust up to {cards} cards from your hand.",
  play = function(ctx, vars)
    for _, picked in ipairs(ctx:choose_any(ctx.actor:cards("hand"), "Choose cards to exhaust", vars.cards)) do
      ctx:move_card(picked, "exhaust")
    end
  end,
  exhaust = true,
}
