-- Actions that draw, make, move and remove cards.

local words = require("words")

---Takes up to n cards of the actor's hand to a pile, by choice or at random.
---@param ctx Context
---@param n integer
---@param pile Pile
---@param random boolean?
local function part_with(ctx, n, pile, random)
  for _ = 1, n do
    local hand = ctx.actor:cards("hand")
    if #hand == 0 then return end
    local picked = random and hand[ctx:random(#hand)] or ctx:choose(hand, "Choose a card to " .. pile)
    if picked then ctx:move_card(picked, pile) end
  end
end

---A hero draws n cards. A monster draws and plays n more this turn.
actions.draw = action {
  icon = "layers",
  args = { "number" },
  on = "actor",
  fixed = true,
  text = function(n) return words.unless_none(n, "{self:Draw|Deal} " .. counted(n, "card") .. "{whom}") end,
  run = function(ctx, n) ctx:draw(ctx.recipient, n) end,
}

---The actor discards n cards of its choice, or at random with `random = true`.
actions.discard = action {
  args = { "number" },
  options = { "random" },
  on = "actor",
  text = function(n, options)
    return words.unless_none(n, "Discard " .. counted(n, options.random and "random card" or "card"))
  end,
  run = function(ctx, n, options) part_with(ctx, n, "discard", options.random) end,
}

---The actor exhausts n cards in hand of its choice, or at random with `random = true`.
actions.exhaust = action {
  args = { "number" },
  options = { "random" },
  on = "actor",
  text = function(n, options)
    return words.unless_none(n, "Exhaust " .. counted(n, options.random and "random card" or "card"))
  end,
  run = function(ctx, n, options) part_with(ctx, n, "exhaust", options.random) end,
}

---Makes n copies of a card in one of the actor's piles. In the draw pile, each goes to a random place.
actions.add_card = action {
  icon = "bandage",
  args = { "card", "number", "pile" },
  on = "actor",
  fixed = true,
  text = function(id, n, pile)
    return "Add " .. words.copies(n, id) .. " to {self:your|the} " .. words.pile(pile) .. "{whom}"
  end,
  run = function(ctx, id, n, pile)
    for _ = 1, n do
      ctx:create(ctx.recipient, id, pile)
    end
  end,
}

---Makes n copies of a card in a pile of each target.
actions.give_card = action {
  args = { "card", "number", "pile" },
  fixed = true,
  text = function(id, n, pile)
    return words.unless_none(n, "Add " .. words.copies(n, id) .. " to {target}'s " .. words.pile(pile))
  end,
  run = function(ctx, id, n, pile)
    for _ = 1, n do
      ctx:create(ctx.target, id, pile)
    end
  end,
}

---Makes a copy of this card in one of the actor's piles.
actions.copy_this = action {
  icon = "copy",
  args = { "pile" },
  on = "actor",
  fixed = true,
  text = function(pile) return "Add a copy of this card to your " .. words.pile(pile) end,
  run = function(ctx, pile) ctx:create(ctx.actor, ctx.card, pile) end,
}

---Takes up to n copies of a card out of the actor's deck for this battle, from the draw pile first.
actions.remove_card = action {
  args = { "card", "number" },
  on = "actor",
  text = function(id, n)
    return words.unless_none(n, "Remove " .. words.copies(n, id) .. " from {self:your|their} deck")
  end,
  run = function(ctx, id, n)
    local left = n
    for _, pile in ipairs { "draw", "discard", "hand" } do
      for _, copy in ipairs(ctx.recipient:cards(pile, { id = id })) do
        if left <= 0 then return end
        ctx:move_card(copy, "gone")
        left = left - 1
      end
    end
  end,
}

---Moves a card of the actor's choice from one of its piles to another. In the draw pile, it goes on top.
actions.move_card = action {
  icon = "undo-2",
  args = { "pile", "pile" },
  on = "actor",
  text = function(from, to)
    return "Put a card from your "
      .. words.pile(from)
      .. (to == "draw" and " on top of your " or " into your ")
      .. words.pile(to)
  end,
  run = function(ctx, from, to)
    local picked = ctx:choose(ctx.actor:cards(from), "Choose a card for your " .. words.pile(to))
    if picked then ctx:move_card(picked, to, "top") end
  end,
}

---Upgrades a card in the actor's hand for this battle, or every card with `all = true`.
actions.upgrade = action {
  args = {},
  options = { "all" },
  on = "actor",
  text = function(options) return "Upgrade " .. (options.all and "every" or "a") .. " card in your hand for this fight" end,
  run = function(ctx, options)
    local candidates = {}
    for _, held in ipairs(ctx.actor:cards("hand")) do
      if held.upgradable then candidates[#candidates + 1] = held end
    end
    for _, picked in ipairs(options.all and candidates or { ctx:choose(candidates, "Choose a card to upgrade") }) do
      ctx:upgrade(picked)
    end
  end,
}

---Shuffles the actor's discards into its draw pile.
actions.reshuffle = action {
  args = {},
  on = "actor",
  fixed = true,
  text = "Shuffle {self:your|their} discards into {self:your|their} draw pile",
  run = function(ctx) ctx:reshuffle(ctx.recipient) end,
}

---Shows the player the top n cards of each target's draw pile.
actions.peek = action {
  args = { "number" },
  text = function(n)
    return words.unless_none(n, "Reveal the next " .. (n == 1 and "card" or counted(n, "card")) .. " of {target}")
  end,
  run = function(ctx, n) ctx:peek(ctx.target, n) end,
}

---Shows the player the top n cards of each target's draw pile, and puts the one that they pick on the bottom.
actions.bury = action {
  args = { "number" },
  text = function(n)
    return words.unless_none(n, "Look at {target}'s top " .. counted(n, "card") .. " and put one on the bottom")
  end,
  run = function(ctx, n)
    local picked = ctx:choose(ctx:peek(ctx.target, n), "Choose a card to put on the bottom")
    if picked then ctx:move_card(picked, "draw", "bottom") end
  end,
}

---Adds n to a counter on this copy of the card. `amounts.plus_copy` reads it.
actions.add_to_copy = action {
  args = { "counter", "number" },
  on = "actor",
  fixed = true,
  text = function(id, n) return "This copy gains " .. n .. " " .. name_of("counter", id) end,
  run = function(ctx, id, n) ctx:add(ctx.card, id, n) end,
}
