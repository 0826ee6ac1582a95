-- The numbers that the Ironclad's cards work out in play.

local DECK_PILES = { "draw", "hand", "discard" }

---A base, plus all that `actions.grow` has added to this copy.
amounts.grown = amount {
  args = { "number" },
  value = function(ctx, base) return base + ctx.card:counter("growth") end,
}

---The base of an attack for which strength counts so many times. The attack itself adds the last of them.
amounts.heavy = amount {
  args = { "number", "number" },
  text = function(_, times) return "(" .. name_of("status", "strength") .. " counts " .. times .. " times)" end,
  value = function(ctx, base, times) return base + (times - 1) * ctx.actor:status("strength") end,
}

---A base, plus so much for this card and each other in hand, draw or discard pile with a word in its id.
amounts.per_named = amount {
  args = { "number", "number", "string" },
  text = function(base, each, word) return "(" .. base .. ", +" .. each .. ' per "' .. word .. '" card in your deck)' end,
  value = function(ctx, base, each, word)
    -- While it is played, this card is in none of those piles.
    local count = 1
    for _, pile in ipairs(DECK_PILES) do
      if pile == ctx.card.pile then count = count - 1 end
      for _, copy in ipairs(ctx.actor:cards(pile)) do
        if copy.id:find(word, 1, true) then count = count + 1 end
      end
    end
    return base + each * count
  end,
}

---A base that rises with each upgrade of this card: by `step` at first, and by 1 more each time.
amounts.per_upgrade = amount {
  args = { "number", "number" },
  text = "(no limit on upgrades, and each adds more)",
  value = function(ctx, base, step)
    local upgrades = ctx.card.upgrades
    return base + upgrades * step + upgrades * (upgrades - 1) / 2
  end,
}

---A number of a potion, which Sacred Bark doubles.
amounts.potent = amount {
  args = { "number" },
  value = function(ctx, base) return ctx.actor:has_relic("sacred_bark") and 2 * base or base end,
}
