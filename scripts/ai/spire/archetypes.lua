---@param does Trial
---@return number
local function strength_from(does) return math.max(does.gains.strength or 0, does.later_gains.strength or 0) end

ai.archetype {
  id = "strength",
  bench = { statuses = { strength = 4 } },
  enables = function(card) return strength_from(card.does) > 0 end,
  -- A card that multiplies Strength is the prize. After it come heavy blows, which end the fight that set-up has drawn out.
  payoff = function(card, gain)
    local multiplied = math.max(strength_from(card.on.strength) - strength_from(card.does), 0)
    return 0.7 * gain + 0.25 * card.does.damage / math.max(card.does.struck, 1) + 14 * multiplied
  end,
}

ai.archetype {
  id = "block",
  needs = 4,
  bench = { block = 15 },
  enables = function(card) return card.does.block > 6 or (card.does.once and card.does.later_saved > 6) end,
}

ai.archetype {
  id = "exhaust",
  needs = 3,
  bench = { deck = "strike,strike,strike,defend,defend,true_grit,true_grit,burning_pact,intimidate,pummel" },
  -- It exhausts more than itself.
  enables = function(card) return card.does.exhausts > (card.does.once and 1 or 0) end,
}

ai.archetype {
  id = "self_harm",
  needs = 3,
  bench = { deck = "strike,strike,strike,strike,defend,defend,defend,hemokinesis,hemokinesis,bloodletting" },
  enables = function(card) return card.does.hp < 0 or card.does.later_saved < 0 end,
}
