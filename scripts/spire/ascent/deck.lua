-- What events, relics and shops do to the hero's deck.

local picks = require("picks")
local tags = require("ascent.tags")

local deck = {}

---@param run Run
---@param held DeckCard
---@return boolean
function deck.is_bottled(run, held) return run:counter(held, "bottled") > 0 end

---@param run Run
---@param even_bottled? boolean
---@return fun(held: DeckCard): boolean
local function may_leave(run, even_bottled)
  return function(held) return not tags.has(held, "permanent") and (even_bottled or not deck.is_bottled(run, held)) end
end

---@param run Run
---@param card_type? string
---@return DeckCard[]
function deck.removable(run, card_type) return picks.only(run:cards(1, { type = card_type }), may_leave(run)) end

---The player removes n cards. Returns the last of them.
---@param run Run
---@param n? integer
---@return DeckCard?
function deck.remove(run, n)
  local picked
  for _ = 1, n or 1 do
    picked = run:pick_card { purpose = "remove", filter = may_leave(run), skippable = false }
    if picked then run:remove_card(picked) end
  end
  return picked
end

---An `effect` that removes a card, and is undone if the player goes back.
---@param run Run
---@return boolean
function deck.remove_or_go_back(run)
  local picked = run:pick_card { purpose = "remove", filter = may_leave(run) }
  return picked ~= nil and run:remove_card(picked)
end

---The player gives up n cards, and then gets another of its own sort for each. Returns the new ones.
---@param run Run
---@param n integer
---@param also? { bottled: boolean }
---@return DeckCard[]
function deck.transform(run, n, also)
  local lost, gained = {}, {}
  for _ = 1, n do
    local filter = may_leave(run, also and also.bottled)
    local picked = run:pick_card { title = "Transform a card", purpose = "remove", filter = filter, skippable = false }
    if picked and run:remove_card(picked) then table.insert(lost, picked) end
  end
  for _, old in ipairs(lost) do
    local sort = old.pool or old.rarity == "special" and "colorless" or nil
    local new = picks.one(run, picks.only(run:card_pool(1, sort), function(each) return each.id ~= old.base_id end))
    gained[#gained + 1] = new and run:add_card(1, new)
  end
  return gained
end

---@param run Run
function deck.upgrade(run)
  local picked = run:pick_card { purpose = "upgrade", skippable = false }
  if picked then run:upgrade_card(picked) end
end

---@param run Run
---@param n integer
---@param card_type? string
function deck.upgrade_at_random(run, n, card_type)
  local upgradable = picks.only(run:cards(1, { type = card_type }), function(held) return held.upgradable end)
  for _, lucky in ipairs(picks.some(run, upgradable, n)) do
    run:upgrade_card(lucky)
  end
end

---The player copies a card. The copy is not bottled.
---@param run Run
function deck.copy(run)
  local picked = run:pick_card { title = "Copy a card", skippable = false }
  local copy = picked and run:copy_card(picked)
  if copy then run:set_counter(copy, "bottled", 0) end
end

---The id of a random card of a rarity, from the hero's own pool or a named one.
---@param run Run
---@param rarity? string
---@param pool? string
---@return string
function deck.random_card(run, rarity, pool) return picks.take(run, run:card_pool(1, pool), rarity or "") or "strike" end

---@param run Run
function deck.add_curse(run) run:add_card(1, deck.random_card(run, nil, "curse")) end

return deck
