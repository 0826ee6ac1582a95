-- What the hero is offered after a fight, and by events and relics.

local odds = require("odds")
local picks = require("picks")

local rewards = {}

---By source: a card is of a rarity if its roll is under that number.
local BANDS = {
  fight = { rare = 3, uncommon = 40 },
  elite = { rare = 10, uncommon = 50 },
  boss = { rare = 1000, uncommon = 1000 },
  dream = { rare = 3, uncommon = 40, is_no_fight = true },
  orrery = { rare = 9, uncommon = 46, is_no_fight = true },
  shop = { rare = 9, uncommon = 46, is_no_fight = true, keeps_offset = true },
  library = { rare = 3, uncommon = 40, is_no_fight = true, keeps_offset = true },
}

---@param run Run
---@param source string
---@return string
function rewards.rarity(run, source)
  local band = BANDS[source]
  local widening = not band.is_no_fight and run:has_relic("nloths_gift") and 2 * band.rare or 0
  return odds.card_rarity(run, { rare = band.rare + widening, uncommon = band.uncommon + widening }, band.keeps_offset)
end

---@param run Run
---@return integer
local function choices(run)
  return 3 + (run:has_relic("question_card") and 1 or 0) - (run:has_relic("busted_crown") and 2 or 0)
end

---@param run Run
---@param source string
---@return OfferOption[]
function rewards.card_options(run, source)
  local pool, options = run:card_pool(1), {}
  local upgrades_in_eight = math.min(run.act - 1, 2) * (run.difficulty >= 12 and 1 or 2)
  for place = 1, math.min(choices(run), #pool) do
    local rarity = rewards.rarity(run, source)
    local id = picks.take(run, pool, rarity) or ""
    local is_upgraded = rarity ~= "rare" and run:random(8) <= upgrades_in_eight and run:card(id).upgradable
    options[place] = { card = is_upgraded and id .. "+" or id }
  end
  return options
end

---@param run Run
---@param options OfferOption[]
local function offer_cards(run, options)
  run:choose { title = "Add a card to your deck", tag = "card_reward", options = options, skippable = true }
end

---@param run Run
---@param source string
function rewards.cards(run, source) offer_cards(run, rewards.card_options(run, source)) end

---@param run Run
function rewards.colorless(run)
  local pool, options = run:card_pool(1, "colorless"), {}
  for place = 1, choices(run) do
    local is_rare = run:random(100) <= 30
    if is_rare then run:set("commons_since_rare", 0) end
    options[place] = { card = picks.take(run, pool, is_rare and "rare" or "uncommon") }
  end
  offer_cards(run, options)
end

---@param run Run
---@param id string
function rewards.relic(run, id)
  run:choose { title = "You find a relic", options = { { relic = id } }, skippable = true }
end

---@param run Run
---@param id string?
function rewards.potion(run, id)
  if id then run:choose { title = "You find a potion", options = { { potion = id } }, skippable = true } end
end

---Offers potions that are all equally likely.
---@param run Run
---@param n integer
function rewards.flat_potions(run, n)
  for _ = 1, n do
    local found = picks.one(run, run:potion_pool())
    rewards.potion(run, found and found.id)
  end
end

---The potion that a fight leaves, if any. A drop makes the next less likely, and a miss more.
---@param run Run
---@param has_fled boolean
---@return string?
function rewards.roll_potion(run, has_fled)
  local shift = run:get("potion_shift")
  local drops = run:has_relic("white_beast_statue") or (not has_fled and run:random(100) <= 40 + shift)
  run:set("potion_shift", shift + (drops and -10 or 10))
  return drops and odds.potion(run) or nil
end

---@param run Run
---@param source "fight"|"elite"|"boss"
---@return integer
function rewards.gold_for(run, source)
  if source == "fight" then return picks.between(run, 10, 20) end
  if source == "elite" then return picks.between(run, 25, 35) end
  return math.floor(picks.between(run, 95, 105) * (run.difficulty >= 13 and 0.75 or 1) + 0.5)
end

---@class Loot
---@field gold integer
---@field relics? string[]
---@field cards? string The source of the card reward. Defaults to "fight".
---@field has_fled? boolean Every monster ran.

---All that a won fight gives.
---@param run Run
---@param loot Loot
function rewards.all(run, loot)
  run:add("gold", math.floor(loot.gold * (run:has_relic("golden_idol") and 1.25 or 1) + 0.5))
  run:add("gold", run:get("recovered_gold"))
  for _, id in ipairs(loot.relics or {}) do
    rewards.relic(run, id)
  end
  rewards.potion(run, rewards.roll_potion(run, loot.has_fled or false))
  rewards.cards(run, loot.cards or "fight")
end

return rewards
