game {
  name = "Spire",
  text = "One ironclad, one deck, and three acts between you and the top.",
  color = "#c8503c",
  icon = "castle",
  party = { "ironclad" },
  campaign = "ascent",
  energy = 3,
  draw = 5,
  intents = true,
  monsters_lose_block = "together",
  lock_attacks = true,
  dying_finish_cards = true,
}

counter {
  name = "Innate Cards",
  resets = "round",
  turn_draw = function(ctx, draw) return math.max(draw.amount, ctx.stacks) end,
}

hero {
  name = "Ironclad",
  text = "Trades blood for strength.",
  hp = 80,
  deck = "starter",
  relics = { "burning_blood" },
  color = "#c8503c",
  icon = "sword",
  -- The first hand has room for every innate card.
  order = 10,
  on_battle_start = function(ctx)
    local innate = #ctx.owner:cards("draw", { tag = "innate" })
    if innate > 5 then ctx:set(ctx.owner, "innate_cards", innate) end
  end,
}
