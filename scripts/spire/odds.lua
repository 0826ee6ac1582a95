-- Random picks that potions and the run share. Both a fight's `ctx` and a `run` can roll them.

local odds = {}

local POTION_RARITIES =
  { { id = "common", weight = 65 }, { id = "uncommon", weight = 25 }, { id = "rare", weight = 10 } }

---The items that pass a test.
---@generic T
---@param items T[]
---@param test fun(item: T): boolean
---@return T[]
function odds.only(items, test)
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
function odds.preferring(items, test)
  local kept = odds.only(items, test)
  return #kept > 0 and kept or items
end

---The id of one entry, by weight.
---@param dice Context|Run
---@param entries { id: string, weight: integer }[]
---@return string
function odds.weighted(dice, entries)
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

---Takes an item of a rarity out of a pool, or any item if that rarity has run out. An empty pool gives nil.
---@param dice Context|Run
---@param pool { id: string, rarity: string }[]
---@param rarity string
---@return string?
function odds.take(dice, pool, rarity)
  if #pool == 0 then return nil end
  local candidates = odds.preferring(pool, function(item) return item.rarity == rarity end)
  local taken = candidates[dice:random(#candidates)]
  for place, item in ipairs(pool) do
    if item == taken then return table.remove(pool, place).id end
  end
end

---The id of a random potion, if the game has any.
---@param dice Context|Run
---@return string?
function odds.potion(dice) return odds.take(dice, dice:potion_pool(), odds.weighted(dice, POTION_RARITIES)) end

return odds
