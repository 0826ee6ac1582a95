-- An archetype is a plan that a deck can follow: some cards set it up, and others pay off once it is.

local replacing = require("replacing")
local worth = require("worth")

---@type Archetype[]
local archetypes = {}

---Defines an archetype, or replaces the one with its id.
---@param fields Archetype
function ai.archetype(fields)
  if type(fields.id) ~= "string" or type(fields.enables) ~= "function" then
    error("an archetype needs an `id` and an `enables` function", 2)
  end
  if fields.bench then
    fields.bench.id = fields.id
    ai.bench(fields.bench)
  end
  replacing.put(archetypes, fields, "id")
end

local module = {}

---How many points a card gains once the archetype is set up.
---@param archetype Archetype
---@param card TriedCard
---@return number
function module.payoff(archetype, card)
  local on_bench = card.on[archetype.id]
  local gain = on_bench and math.max(worth.of(card, on_bench) - worth.of(card), 0) or 0
  return archetype.payoff and archetype.payoff(card, gain) or gain
end

---The archetype that a deck has most cards for, and how far it is along: 1 is just enough.
---@param deck TriedCard[]
---@return Archetype?, number
function module.detect(deck)
  local best, most = nil, 0
  for _, archetype in ipairs(archetypes) do
    local enablers = 0
    for _, card in ipairs(deck) do
      if archetype.enables(card) then enablers = enablers + 1 end
    end
    local depth = enablers / (archetype.needs or 2)
    if depth >= 1 and depth > most then
      best, most = archetype, depth
    end
  end
  return best, most
end

return module
