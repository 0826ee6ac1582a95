-- The actions that the Ironclad's cards need beyond the shared library.

---Exhausts the actor's hand, and returns how many cards went.
---@param ctx Context
---@param except string? A type of card that stays.
---@return integer
local function exhaust_hand(ctx, except)
  local cards = ctx.actor:cards("hand", { not_type = except })
  for _, held in ipairs(cards) do
    ctx:move_card(held, "exhaust")
  end
  return #cards
end

---The words for `exhaust_hand`.
---@param except string?
---@return string
local function exhaust_hand_text(except)
  return "Exhaust your hand" .. (except and " but for its " .. except .. "s" or "")
end

---The actor exhausts its hand. Cards of the type `except` stay.
actions.exhaust_hand = action {
  args = {},
  options = { "except" },
  on = "actor",
  text = function(options) return exhaust_hand_text(options.except) end,
  run = function(ctx, options) exhaust_hand(ctx, options.except) end,
}

---As `exhaust_hand`, then attacks the target for n once for each card.
actions.attack_per_exhaust = action {
  args = { "number" },
  options = { "except" },
  needs_target = true,
  text = function(n, options)
    return exhaust_hand_text(options.except) .. ", then deal " .. live.attack(n) .. " damage once per card lost"
  end,
  run = function(ctx, n, options)
    for _ = 1, exhaust_hand(ctx, options.except) do
      ctx:attack(ctx.target, n)
    end
  end,
}

---As `exhaust_hand`, then the actor gains n block once for each card.
actions.block_per_exhaust = action {
  args = { "number" },
  options = { "except" },
  on = "actor",
  text = function(n, options)
    return exhaust_hand_text(options.except) .. ", then gain " .. live.block(n) .. " Block once per card lost"
  end,
  run = function(ctx, n, options)
    for _ = 1, exhaust_hand(ctx, options.except) do
      ctx:block(ctx.actor, n)
    end
  end,
}

---Each target gets n stacks of one status, then n of another.
actions.apply_both = action {
  args = { "status", "status", "number" },
  fixed = true,
  text = function(first, second, n)
    return "Apply "
      .. n
      .. " "
      .. name_of("status", first)
      .. " and "
      .. n
      .. " "
      .. name_of("status", second)
      .. "{whom}"
  end,
  run = function(ctx, first, second, n)
    ctx:apply(ctx.target, first, n)
    ctx:apply(ctx.target, second, n)
  end,
}

---The actor gets n stacks of a status, and n of its `_down` status, which takes them back as the turn ends.
actions.gain_for_turn = action {
  args = { "status", "number" },
  on = "actor",
  fixed = true,
  text = function(id, n) return "Gain " .. n .. " " .. name_of("status", id) .. " until the turn ends" end,
  run = function(ctx, id, n)
    ctx:apply(ctx.actor, id, n)
    ctx:apply(ctx.actor, id .. "_down", n)
  end,
}

---Doubles one of the actor's statuses, below zero too.
actions.double_status = action {
  args = { "status" },
  on = "actor",
  text = function(id) return "Gain as much " .. name_of("status", id) .. " as you have" end,
  run = function(ctx, id) ctx:apply(ctx.actor, id, ctx.actor:status(id)) end,
}

---Doubles the actor's block. No modifier changes the gain.
actions.double_block = action {
  args = {},
  on = "actor",
  text = "Gain as much Block as you have",
  run = function(ctx) ctx:flat_block(ctx.actor, ctx.actor.block) end,
}

---Puts this card in the discard pile.
actions.discard_this = action {
  args = {},
  on = "actor",
  fixed = true,
  text = "Discard it",
  run = function(ctx) ctx:move_card(ctx.card, "discard") end,
}

---Plays the top card of the actor's draw pile for free once this one has finished, and exhausts it.
actions.play_top_card = action {
  args = {},
  on = "actor",
  text = "Your next card in the draw pile plays itself for free, then is exhausted",
  run = function(ctx)
    if #ctx.actor:cards("draw") == 0 then ctx:reshuffle(ctx.actor) end
    local top = ctx.actor:cards("draw")[1]
    if top then ctx:play(top, { pile = "exhaust" }) end
  end,
}

---Makes n copies of an attack or power that the actor chooses from its hand.
actions.copy_held = action {
  args = { "number" },
  on = "actor",
  text = function(n) return "Make " .. counted(n, "copy") .. " of an attack or power in your hand" end,
  run = function(ctx, n)
    local candidates = {}
    for _, held in ipairs(ctx.actor:cards("hand")) do
      if held.type == "attack" or held.type == "power" then candidates[#candidates + 1] = held end
    end
    local picked = ctx:choose(candidates, "Choose a card to copy")
    if not picked then return end
    for _ = 1, n do
      ctx:create(ctx.actor, picked, "hand")
    end
  end,
}

---Takes a card of the actor's choice from the exhaust pile to its hand, but never a namesake of this card.
actions.recover_exhausted = action {
  args = {},
  on = "actor",
  text = "Take an exhausted card back into your hand, unless it has this name",
  run = function(ctx)
    local candidates = {}
    for _, spent in ipairs(ctx.actor:cards("exhaust")) do
      if spent.id ~= ctx.card.id then candidates[#candidates + 1] = spent end
    end
    local picked = ctx:choose(candidates, "Choose a card to take back")
    if picked then ctx:move_card(picked, "hand") end
  end,
}

---Makes a random card of one type in the actor's hand, free this turn. It is never one tagged `heals`.
actions.add_random_card = action {
  args = { "string" },
  on = "actor",
  text = function(card_type) return "Make a random " .. card_type .. " in your hand, free for this turn" end,
  run = function(ctx, card_type)
    local candidates = {}
    for _, offered in ipairs(ctx:card_pool { type = card_type }) do
      if not offered:has_tag("heals") then candidates[#candidates + 1] = offered end
    end
    if #candidates == 0 then return end
    local made = ctx:create(ctx.actor, candidates[ctx:random(#candidates)], "hand")
    if made then ctx:make_free(made) end
  end,
}

counter { name = "Growth" }

---Adds n to what `amounts.grown` gives for this copy, for the rest of the battle.
actions.grow = action {
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return "This copy hits " .. n .. " harder for the rest of the fight" end,
  run = function(ctx, n) ctx:add(ctx.card, "growth", n) end,
}

---The actor discards any number of cards of its choice, and draws as many.
actions.redraw = action {
  args = {},
  on = "actor",
  text = "Discard as many cards as you like, and draw a new one for each",
  run = function(ctx)
    local unwanted = ctx:choose_any(ctx.actor:cards("hand"), "Choose cards to discard")
    for _, picked in ipairs(unwanted) do
      ctx:move_card(picked, "discard")
    end
    ctx:draw(ctx.actor, #unwanted)
  end,
}

---Plays the top n cards of the actor's draw pile for free, at random targets.
actions.play_top_cards = action {
  args = { "number" },
  on = "actor",
  text = function(n)
    return "Play " .. counted(n, "card") .. " from the top of your draw pile, for free and at random enemies"
  end,
  run = function(ctx, n)
    for _ = 1, n do
      if #ctx.actor:cards("draw") == 0 then ctx:reshuffle(ctx.actor) end
      local top = ctx.actor:cards("draw")[1]
      if top then ctx:play(top) end
    end
  end,
}

---Moves a card of a type and of the actor's choice from its draw pile to its hand.
actions.seek = action {
  icon = "search",
  args = { "card_type" },
  on = "actor",
  text = function(card_type) return "Take any " .. card_type .. " from your draw pile into your hand" end,
  run = function(ctx, card_type)
    local candidates = ctx.actor:cards("draw", { type = card_type })
    -- The list must not give the pile's order away.
    table.sort(candidates, function(one, other) return one.name < other.name end)
    local picked = ctx:choose(candidates, "Choose a card for your hand")
    if picked then ctx:move_card(picked, "hand") end
  end,
}

---The actor gets 1 of a status, as if a monster had applied it: a new one outlasts this round.
actions.suffer = action {
  args = { "status" },
  on = "actor",
  text = function(id) return "Gain 1 " .. name_of("status", id) end,
  run = function(ctx, id)
    local is_new = not ctx.actor:has(id)
    ctx:apply(ctx.actor, id, 1)
    if is_new then ctx:refresh(ctx.actor, id) end
  end,
}
