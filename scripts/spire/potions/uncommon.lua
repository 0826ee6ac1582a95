-- The uncommon potions.

potion {
  name = "Ancient Potion",
  rarity = "uncommon",
  color = "#e8c15a",
  icon = "gem",
  actions = { actions.gain("artifact", 1) },
}

potion {
  name = "Distilled Chaos",
  rarity = "uncommon",
  color = "#d67ad0",
  icon = "tornado",
  vars = { cards = 3 },
  text = "The top {cards} cards of your draw pile play themselves, for free and at random enemies.",
  play = function(ctx, vars)
    for _ = 1, vars.cards do
      if #ctx.actor:cards("draw") == 0 then ctx:reshuffle(ctx.actor) end
      local top = ctx.actor:cards("draw")[1]
      if top then ctx:play(top) end
    end
  end,
}

potion {
  name = "Duplication Potion",
  rarity = "uncommon",
  color = "#b387e0",
  icon = "copy",
  actions = { actions.gain("duplication", 1) },
}

potion {
  name = "Elixir",
  rarity = "uncommon",
  color = "#c9c2e8",
  icon = "flask-round",
  text = "Exhaust as many cards from your hand as you like.",
  play = function(ctx)
    for _, picked in ipairs(ctx:choose_any(ctx.actor:cards("hand"), "Choose cards to exhaust")) do
      ctx:move_card(picked, "exhaust")
    end
  end,
}

potion {
  name = "Essence of Steel",
  rarity = "uncommon",
  color = "#9fb6cc",
  icon = "shield-half",
  actions = { actions.gain("plated_armor", 4) },
}

potion {
  name = "Gambler's Brew",
  rarity = "uncommon",
  color = "#7fc98a",
  icon = "dices",
  id = "gamblers_brew",
  text = "Discard as many cards as you like, and draw a new one for each.",
  play = function(ctx)
    local unwanted = ctx:choose_any(ctx.actor:cards("hand"), "Choose cards to discard")
    for _, picked in ipairs(unwanted) do
      ctx:move_card(picked, "discard")
    end
    ctx:draw(ctx.actor, #unwanted)
  end,
}

potion {
  name = "Liquid Bronze",
  rarity = "uncommon",
  color = "#cd8f52",
  icon = "flower",
  actions = { actions.gain("thorns", 3) },
}

potion {
  name = "Liquid Memories",
  rarity = "uncommon",
  color = "#6fa8dc",
  icon = "history",
  text = "Take back a card from your discard pile. It is free this turn.",
  play = function(ctx)
    local picked = ctx:choose(ctx.actor:cards("discard"), "Choose a card for your hand")
    if not picked then return end
    ctx:move_card(picked, "hand")
    if picked.pile == "hand" then ctx:make_free(picked) end
  end,
}

potion {
  name = "Regen Potion",
  rarity = "uncommon",
  color = "#7fc98a",
  icon = "heart-pulse",
  actions = { actions.gain("regen", 5) },
}
