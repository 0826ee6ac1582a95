-- Numbers that are worked out in play. Each can stand wherever an action takes a number.

local words = require("words")

---The energy paid for an X card.
amounts.x = amount {
  icon = "tornado",
  args = {},
  symbol = "X",
  reads = "x",
}

---The actor's block.
amounts.block = amount {
  icon = "shield-alert",
  args = {},
  symbol = "X",
  text = "(your Block)",
  value = function(ctx) return ctx.actor.block end,
}

---The HP that this card has taken so far.
amounts.dealt = amount {
  args = {},
  symbol = "X",
  text = "(all that its targets lost)",
  value = function(ctx) return ctx.dealt end,
}

---The actor's stacks of a status.
amounts.stacks = amount {
  args = { "status" },
  symbol = "X",
  text = function(id) return "(your " .. name_of("status", id) .. ")" end,
  value = function(ctx, id) return ctx.actor:status(id) end,
}

---The target's stacks of a status.
amounts.target_stacks = amount {
  args = { "status" },
  symbol = "X",
  text = function(id) return "(the target's " .. name_of("status", id) .. ")" end,
  value = function(ctx, id) return ctx.target and ctx.target:status(id) or 0 end,
}

---A base, plus so much for each stack of a status on the actor.
amounts.per_stack = amount {
  args = { "number", "number", "status" },
  text = function(_, each, id) return "(+" .. each .. " per " .. name_of("status", id) .. ")" end,
  value = function(ctx, base, each, id) return base + each * ctx.actor:status(id) end,
}

---A base, plus so much for each stack of a status on the target.
amounts.per_target_stack = amount {
  args = { "number", "number", "status" },
  text = function(_, each, id) return "(+" .. each .. " per " .. name_of("status", id) .. " on the target)" end,
  value = function(ctx, base, each, id) return base + each * (ctx.target and ctx.target:status(id) or 0) end,
}

---A base, plus so much for each card in one of the actor's piles.
amounts.per_card = amount {
  args = { "number", "number", "pile" },
  text = function(_, each, pile) return "(+" .. each .. " per card in your " .. words.pile(pile) .. ")" end,
  value = function(ctx, base, each, pile) return base + each * #ctx.actor:cards(pile) end,
}

---A base, plus so much for each step that the actor has taken this turn.
amounts.per_step = amount {
  args = { "number", "number" },
  text = function(_, each) return "(+" .. each .. " per space moved this turn)" end,
  value = function(ctx, base, each) return base + each * ctx.actor:this_turn("steps") end,
}

---A base, plus so much for each other unit on the actor's side that stands beside the target.
amounts.per_flanker = amount {
  args = { "number", "number" },
  text = function(_, each) return "(+" .. each .. " per ally next to the target)" end,
  value = function(ctx, base, each)
    local total = base
    for _, ally in ipairs(ctx.target and ctx:allies() or {}) do
      if ally.number ~= ctx.actor.number and ctx:range(ally, ctx.target) == 1 then total = total + each end
    end
    return total
  end,
}

---A base, plus a counter on this copy of the card.
amounts.plus_copy = amount {
  args = { "number", "counter" },
  value = function(ctx, base, id) return base + ctx.card:counter(id) end,
}

---A base, plus so much for each point of one of the actor's counters.
amounts.per_counter = amount {
  args = { "number", "number", "counter" },
  text = function(_, each, id) return "(+" .. each .. " per " .. name_of("counter", id) .. ")" end,
  value = function(ctx, base, each, id) return base + each * ctx.actor:counter(id) end,
}

---A base, or the number given for the highest level of difficulty that has been reached: `(11, { [2] = 12 })`.
amounts.by_difficulty = amount {
  args = { "number", "any" },
  final = true,
  value = function(ctx, base, levels)
    for level = ctx.difficulty, 1, -1 do
      if levels[level] then return levels[level] end
    end
    return base
  end,
}
