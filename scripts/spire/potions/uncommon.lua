-- The uncommon potions.

local potent = amounts.potent

potion {
  name = "Ancient Potion",
  rarity = "uncommon",
  color = "#e8c15a",
  icon = "gem",
  actions = { actions.gain("artifact", potent(1)) },
}

potion {
  name = "Distilled Chaos",
  rarity = "uncommon",
  color = "#d67ad0",
  icon = "tornado",
  actions = { actions.play_top_cards(potent(3)) },
}

potion {
  name = "Duplication Potion",
  rarity = "uncommon",
  color = "#b387e0",
  icon = "copy",
  actions = { actions.gain("duplication", potent(1)) },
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
  actions = { actions.gain("plated_armor", potent(4)) },
}

potion {
  name = "Gambler's Brew",
  rarity = "uncommon",
  color = "#7fc98a",
  icon = "dices",
  id = "gamblers_brew",
  actions = { actions.redraw() },
}

potion {
  name = "Liquid Bronze",
  rarity = "uncommon",
  color = "#cd8f52",
  icon = "flower",
  actions = { actions.gain("thorns", potent(3)) },
}

potion {
  name = "Liquid Memories",
  rarity = "uncommon",
  color = "#6fa8dc",
  icon = "history",
  vars = { cards = potent(1) },
  text = "Take back {cards} from your discard pile, free for this turn.",
  play = function(ctx, vars)
    for _ = 1, vars.cards do
      local picked = ctx:choose(ctx.actor:cards("discard"), "Choose a card for your hand")
      if not picked then return end
      ctx:move_card(picked, "hand")
      if picked.pile == "hand" then ctx:make_free(picked) end
    end
  end,
}

potion {
  name = "Regen Potion",
  rarity = "uncommon",
  color = "#7fc98a",
  icon = "heart-pulse",
  actions = { actions.gain("regen", potent(5)) },
}
