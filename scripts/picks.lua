-- Random picks from lists. The dice are a fight's `ctx` or a `run`.

local picks = {}

---The items that pass a test.
---@generic T
---@param items T[]
---@param test fun(item: T): boolean
---@return T[]
function picks.only(items, test)
  local kept = {}
  for _, item in ipairs(items) do
    if test(item) then kept[#kept + 1] = item end
  end
  return kept
end

---The items that pass a test, or all of them if none does.
---@generic T
---@param items T[]
---@param test fun(item: T): boolean
---@return T[]
function picks.preferring(items, test)
  local kept = picks.only(items, test)
  return #kept > 0 and kept or items
end

---One item at random. An empty list gives nil.
---@generic T
---@param dice Context|Run
---@param items T[]
---@return T?
function picks.one(dice, items) return #items > 0 and items[dice:random(#items)] or nil end

---A whole number, which may be either end.
---@param dice Context|Run
---@param least integer
---@param most integer
---@return integer
function picks.between(dice, least, most) return least - 1 + dice:random(most - least + 1) end

---Up to n different items, in random order.
---@generic T
---@param dice Context|Run
---@param items T[]
---@param n integer
---@return T[]
function picks.some(dice, items, n)
  local left, taken = table.move(items, 1, #items, 1, {}), {}
  for place = 1, math.min(n, #items) do
    taken[place] = table.remove(left, dice:random(#left))
  end
  return taken
end

---The id of one entry, by weight.
---@param dice Context|Run
---@param entries { id: string, weight: integer }[]
---@return string
function picks.weighted(dice, entries)
  local total = 0
  for _, entry in ipairs(entries) do
    total = total + entry.weight
  end
  local roll, place = dice:random(total), 1
  while roll > entries[place].weight do
    roll, place = roll - entries[place].weight, place + 1
  end
  return entries[place].id
end

---The place of an item of a rarity, or of any item if there is none such.
---@param dice Context|Run
---@param pool { id: string, rarity: string }[]
---@param rarity string
---@return integer|false
local function place_in(dice, pool, rarity)
  local places = {}
  for place = 1, #pool do
    if pool[place].rarity == rarity then places[#places + 1] = place end
  end
  return picks.one(dice, places) or #pool > 0 and dice:random(#pool)
end

---Takes an item of a rarity out of a pool, or any item if that rarity has run out. An empty pool gives nil.
---@param dice Context|Run
---@param pool { id: string, rarity: string }[]
---@param rarity string
---@return string?
function picks.take(dice, pool, rarity)
  local place = place_in(dice, pool, rarity)
  return place and table.remove(pool, place).id or nil
end

---The same as `picks.take`, but the item stays in the pool.
---@param dice Context|Run
---@param pool { id: string, rarity: string }[]
---@param rarity string
---@return string?
function picks.any(dice, pool, rarity)
  local place = place_in(dice, pool, rarity)
  return place and pool[place].id or nil
end

---An encounter of a pool, by weight: one that the run has not fought, while there is one.
---@param run Run
---@param pool string
---@return string
function picks.encounter(run, pool)
  local fought = {}
  for _, id in ipairs(run.fought) do
    fought[id] = true
  end
  return picks.weighted(run, picks.preferring(run:encounters(pool), function(each) return not fought[each.id] end))
end

return picks
