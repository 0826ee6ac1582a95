-- No card of hunt is on a priority list, so each is ranked by what it does.

---@param card TriedCard
---@param status string
---@return boolean
local function applies(card, status) return (card.does.applies[status] or 0) > 0 end

ai.archetype {
  id = "poison",
  bench = { enemy_statuses = { poison = 5 } },
  enables = function(card) return applies(card, "poison") end,
}

ai.archetype {
  id = "marks",
  bench = { enemy_statuses = { marked = 2 } },
  enables = function(card) return applies(card, "marked") end,
}

ai.archetype {
  id = "block",
  needs = 3,
  bench = { block = 10 },
  enables = function(card) return card.does.block > 6 end,
}
