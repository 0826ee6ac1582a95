-- Six fights from the edge of the wood to its king. Harder rooms give better rewards.

---By room name: its pool of encounters, and the percent odds that a reward card is rare or uncommon.
local rooms = {
  Trail = { pool = "early", rare = 5, uncommon = 30, icon = "footprints", color = "#8fbf7a" },
  Thicket = { pool = "deep", rare = 15, uncommon = 45, icon = "trees", color = "#d9ac4f" },
  Lair = { pool = "lair", rare = 35, uncommon = 50, trophy = true, icon = "skull", color = "#d9604f" },
  Throne = { pool = "boss", icon = "crown", color = "#c77ae0" },
}

local floors = {
  { "Trail" },
  { "Trail", "Thicket" },
  { "Thicket", "Lair" },
  { "Thicket" },
  { "Thicket", "Lair" },
  { "Throne" },
}

local CHOICES = 3
local HEAL_AFTER_FIGHT = 4
local HEAL_AT_CAMP = 12

---The items that pass a test, or all of them if none does.
---@generic T
---@param items T[]
---@param test fun(item: T): boolean
---@return T[]
local function preferring(items, test)
  local kept = {}
  for _, item in ipairs(items) do
    if test(item) then kept[#kept + 1] = item end
  end
  return #kept > 0 and kept or items
end

---Picks an encounter of a pool by weight, and a new one where it can.
---@param run Run
---@param pool string
---@return string
local function pick_encounter(run, pool)
  local fought, tickets = {}, {}
  for _, id in ipairs(run.fought) do
    fought[id] = true
  end
  for _, encounter in ipairs(preferring(run:encounters(pool), function(each) return not fought[each.id] end)) do
    for _ = 1, encounter.weight do
      tickets[#tickets + 1] = encounter.id
    end
  end
  return tickets[run:random(#tickets)]
end

---What the player calls a hero.
---@param run Run
---@param number integer
---@return string
local function hero_name(run, number) return name_of("unit", run.heroes[number].kind) end

---Offers a hero one of a few different cards.
---@param run Run
---@param number integer
---@param odds { rare: integer, uncommon: integer }
local function offer_cards(run, number, odds)
  local pool, options, taken = run:card_pool(number), {}, {}
  for _ = 1, math.min(CHOICES, #pool) do
    local roll = run:random(100)
    local rarity = roll <= odds.rare and "rare" or roll <= odds.rare + odds.uncommon and "uncommon" or "common"
    local left = preferring(pool, function(each) return not taken[each.id] end)
    local candidates = preferring(left, function(each) return each.rarity == rarity end)
    local id = candidates[run:random(#candidates)].id
    taken[id] = true
    options[#options + 1] = { hero = number, card = id }
  end
  run:offer { title = "A card for the " .. hero_name(run, number), options = options, skippable = true }
end

---Offers a different trophy for each hero, of which the party takes one.
---@param run Run
local function offer_trophy(run)
  local pool, options = run:relic_pool(), {}
  for number = 1, math.min(#run.heroes, #pool) do
    local relic = table.remove(pool, run:random(#pool))
    options[number] = { hero = number, relic = relic.id }
  end
  run:offer { title = "Take a trophy", options = options, skippable = true }
end

---Offers rest for everyone, or an upgrade for one.
---@param run Run
local function offer_camp(run)
  local options =
    { { label = "Rest", text = "Everyone heals " .. HEAL_AT_CAMP .. " HP.", icon = "tent", heal = HEAL_AT_CAMP } }
  for number = 1, #run.heroes do
    local label = "Train the " .. hero_name(run, number)
    options[#options + 1] = { label = label, text = "Upgrade a card.", icon = "anvil", hero = number, upgrade = true }
  end
  run:offer { title = "Make camp", options = options }
end

campaign {
  name = "Expedition",

  map = function()
    local map = {}
    for floor, names in ipairs(floors) do
      map[floor] = {}
      for column, name in ipairs(names) do
        map[floor][column] = { name = name, icon = rooms[name].icon, color = rooms[name].color }
      end
    end
    return map
  end,

  enter = function(run, room) run:fight(pick_encounter(run, rooms[room.name].pool)) end,

  after_fight = function(run, room)
    if run.floor == #floors then return end
    for number, survivor in ipairs(run.heroes) do
      run:heal(number, survivor.hp == 0 and math.floor(survivor.max_hp / 3) or HEAL_AFTER_FIGHT)
      offer_cards(run, number, rooms[room.name])
    end
    if rooms[room.name].trophy then offer_trophy(run) end
    offer_camp(run)
  end,
}
