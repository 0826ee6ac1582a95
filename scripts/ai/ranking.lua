-- The priority list, and how many copies of a card a deck should hold.

local worth = require("worth")

local listed, limits = {}, {}

---Sets the priority list, best first. A card that is not on it gets its place from what it does.
---@param ids string[]
function ai.priorities(ids) listed = ids end

---Sets the most copies of these cards that the agent will put in a deck. Upgraded copies count.
---@param by_id table<string, integer>
function ai.max_copies(by_id)
  for id, most in pairs(by_id) do
    limits[id] = most
  end
end

---An unlisted card follows as many listed ones as are worth more than it is.
---@param cards TriedCard[]
---@return { id: string, max_copies: integer }[]
return function(cards)
  local place_of, entries, listed_worths = {}, {}, {}
  for place, id in ipairs(listed) do
    place_of[id] = place_of[id] or place
  end
  for index, card in ipairs(cards) do
    entries[index] = { card = card, worth = worth.of(card), place = place_of[card.id] }
    if place_of[card.id] then listed_worths[#listed_worths + 1] = entries[index].worth end
  end
  for _, entry in ipairs(entries) do
    if not entry.place then
      entry.place = 0.5
      for _, other in ipairs(listed_worths) do
        if other > entry.worth then entry.place = entry.place + 1 end
      end
    end
  end
  table.sort(entries, function(a, b) return a.place < b.place or (a.place == b.place and a.worth > b.worth) end)
  local ranked = {}
  for rank, entry in ipairs(entries) do
    local card = entry.card
    ranked[rank] = { id = card.id, max_copies = limits[card.id] or (worth.is_slow(card) and 2 or 3) }
  end
  return ranked
end
