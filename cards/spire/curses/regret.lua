counter { name = "Regrets", resets = "round" }

card {
  name = "Regret",
  type = "curse",
  rarity = "special",
  pool = "curse",
  cost = "unplayable",
  icon = "cloud-rain",
  text = "When your turn ends, lose 1 HP for each card in your hand.",
  order = -11,
  on_turn_end = function(ctx)
    -- A second copy counts the first, which has gone by then.
    local cards = math.max(ctx.owner:counter("regrets"), #ctx.owner:cards("hand"))
    ctx:set(ctx.owner, "regrets", cards)
    ctx:lose_hp(ctx.owner, cards)
    ctx:move_card(ctx.card, "discard")
  end,
}
