-- The pools of relics.

local picks = require("picks")
local tags = require("ascent.tags")

local hoard = {}

local NEXT_POOL = { common = "uncommon", shop = "uncommon", uncommon = "rare" }

---@param ids string
---@return table<string, boolean>
local function set_of(ids)
  local set = {}
  for id in ids:gmatch("%S+") do
    set[id] = true
  end
  return set
end

local CAMP_TOOLS = set_of("girya peace_pipe shovel")
local NOT_PLAIN = set_of("bottled_flame bottled_lightning bottled_tornado whetstone")
local NOT_IN_SHOPS = set_of("maw_bank old_coin smiling_mask the_courier")
local BOTTLES = { bottled_flame = "attack", bottled_lightning = "skill", bottled_tornado = "power" }

---The last floor on which a relic is still of use.
local LAST_FLOOR =
  { tiny_chest = 35, matryoshka = 40, wing_boots = 40, girya = 47, peace_pipe = 47, shovel = 47, preserved_insect = 52 }
for id in
  pairs(
    set_of([[ancient_tea_set ceramic_fish darkstone_periapt dream_catcher frozen_egg juzu_bracelet maw_bank meal_ticket
  meat_on_the_bone molten_egg old_coin omamori potion_belt prayer_wheel question_card regal_pillow singing_bowl
  smiling_mask the_courier toxic_egg]])
  )
do
  LAST_FLOOR[id] = 48
end

---@param run Run
---@param id string
---@return boolean
local function is_of_use(run, id)
  if run.floor > (LAST_FLOOR[id] or run.floor) then return false end
  if BOTTLES[id] then
    return #run:cards(1, function(held) return held.type == BOTTLES[id] and held.rarity ~= "basic" end) > 0
  end
  if CAMP_TOOLS[id] then return #picks.only(run.heroes[1].relics, function(held) return CAMP_TOOLS[held] end) < 2 end
  if id == "black_blood" then return run:has_relic("burning_blood") ~= nil end
  return id ~= "ectoplasm" or run.act == 1
end

---Draws a relic of a rarity. It never comes again, and nor does one that is passed over on the way.
---@param run Run
---@param rarity string
---@param unwanted? table<string, boolean>
---@return string
function hoard.draw(run, rarity, unwanted)
  local pool = run:relic_pool(rarity)
  while #pool > 0 do
    local found = table.remove(pool, run:random(#pool))
    if not tags.has(found, "climb") and run:get("drawn_" .. found.id) == 0 then
      run:set("drawn_" .. found.id, 1)
      if is_of_use(run, found.id) and not (unwanted and unwanted[found.id]) then return found.id end
    end
  end
  return NEXT_POOL[rarity] and hoard.draw(run, NEXT_POOL[rarity], unwanted) or "circlet"
end

---@param run Run
---@return string
function hoard.rarity(run)
  local roll = run:random(100)
  return roll <= 50 and "common" or roll <= 83 and "uncommon" or "rare"
end

---@param run Run
---@return string
function hoard.any(run) return hoard.draw(run, hoard.rarity(run)) end

---One that asks no question when it is picked up.
---@param run Run
---@param rarity? string
---@return string
function hoard.plain(run, rarity) return hoard.draw(run, rarity or hoard.rarity(run), NOT_PLAIN) end

---@param run Run
---@return string
function hoard.second(run) return hoard.draw(run, hoard.rarity(run), CAMP_TOOLS) end

---@param run Run
---@param rarity string
---@return string
function hoard.for_sale(run, rarity) return hoard.draw(run, rarity, NOT_IN_SHOPS) end

return hoard
