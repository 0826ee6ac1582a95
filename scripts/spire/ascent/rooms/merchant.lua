local deck = require("ascent.deck")
local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local merchant = {}

local CARD_PRICES = { common = 50, uncommon = 75, rare = 150 }
local COLORLESS_PRICES = { uncommon = 90, rare = 180 }
local RELIC_PRICES = { common = 150, uncommon = 250, rare = 300, shop = 150 }
local POTION_PRICES = { common = 50, uncommon = 75, rare = 100 }

---An option, with what is needed to replace it.
---@class Ware
---@field option OfferOption
---@field rarity string
---@field another fun(): Ware

---@param run Run
---@param cards { id: string, rarity: string, type: string }[]
---@param card_type string
---@param except? string
---@return Ware
local function card_ware(run, cards, card_type, except)
  local pool = picks.preferring(cards, function(each) return each.type == card_type end)
  local id, rarity
  repeat
    rarity = rewards.rarity(run, "shop")
    if card_type == "power" and rarity == "common" then rarity = "uncommon" end
    id = picks.any(run, pool, rarity)
  until id ~= except or #pool < 3 or #picks.only(pool, function(each) return each.rarity ~= rarity end) == 0
  local price = math.floor(tale.about(run, CARD_PRICES[rarity], 0.1))
  local option = { card = id or "strike", cost = { gold = price } }
  return { option = option, rarity = rarity, another = function() return card_ware(run, cards, card_type) end }
end

---@param run Run
---@param rarity? string
---@return Ware
local function colorless_ware(run, rarity)
  rarity = rarity or run:random(100) <= 30 and "rare" or "uncommon"
  local price = math.floor(tale.about(run, COLORLESS_PRICES[rarity], 0.1))
  local option = { card = deck.random_card(run, rarity, "colorless"), cost = { gold = price } }
  return { option = option, rarity = rarity, another = function() return colorless_ware(run) end }
end

---@param run Run
---@param rarity? string
---@return Ware
local function relic_ware(run, rarity)
  local roll = run:random(100)
  rarity = rarity or roll <= 48 and "common" or roll <= 82 and "uncommon" or "rare"
  local price = math.floor(tale.about(run, RELIC_PRICES[rarity], 0.05) + 0.5)
  local option = { relic = hoard.for_sale(run, rarity), cost = { gold = price } }
  return { option = option, rarity = rarity, another = function() return relic_ware(run) end }
end

---@param run Run
---@param potions { id: string, rarity: string }[]
---@return Ware
local function potion_ware(run, potions)
  local roll = run:random(100)
  local rarity = roll <= 65 and "common" or roll <= 90 and "uncommon" or "rare"
  local price = math.floor(tale.about(run, POTION_PRICES[rarity], 0.05) + 0.5)
  local option = { potion = picks.any(run, potions, rarity), cost = { gold = price } }
  return { option = option, rarity = rarity, another = function() return potion_ware(run, potions) end }
end

---Five cards of which one is at half price, two colourless cards, three relics and three potions.
---@param run Run
---@return Ware[]
function merchant.stock(run)
  local wares, cards, potions = {}, run:card_pool(1), run:potion_pool()
  for place, card_type in ipairs { "attack", "attack", "skill", "skill", "power" } do
    wares[place] = card_ware(run, cards, card_type, place > 1 and wares[place - 1].option.card or nil)
  end
  wares[run:random(#wares)].option.id = "sale"
  local rest = {
    colorless_ware(run, "uncommon"),
    colorless_ware(run, "rare"),
    relic_ware(run),
    relic_ware(run),
    relic_ware(run, "shop"),
    potion_ware(run, potions),
    potion_ware(run, potions),
    potion_ware(run, potions),
  }
  return table.move(rest, 1, #rest, #wares + 1, wares)
end

---@param run Run
---@param is_open boolean
---@return OfferOption
local function removal(run, is_open)
  return {
    id = "remove",
    label = "Remove a card",
    text = "Once in each shop. It costs more each time.",
    icon = "scissors",
    cost = { gold = 75 + 25 * run:get("removals_bought") },
    enabled = is_open and #deck.removable(run) > 0,
    reason = "That is all for today.",
    effect = deck.remove_or_go_back,
  }
end

---@param run Run
function merchant.visit(run)
  run:set("floor_of_last_shop", run.floor)
  if run:has_relic("meal_ticket") then run:heal(1, 15) end
  local wares, may_remove = merchant.stock(run), true
  while true do
    local options = {}
    for place, ware in ipairs(wares) do
      options[place], ware.option.data = ware.option, place
    end
    table.insert(options, removal(run, may_remove))
    local pick = run:choose { title = "Shop", icon = "store", tag = "shop", options = options, skippable = true }
    if not pick then return end
    run:set_counter(1, "maw_bank", 0)
    local sold = wares[pick.data]
    if pick.id == "remove" then
      may_remove = false
      run:add("removals_bought", 1)
    elseif sold and run:has_relic("the_courier") then
      wares[pick.data] = sold.another()
    elseif sold then
      sold.option.enabled, sold.option.reason = false, "Sold."
    end
  end
end

room {
  name = "Shop",
  text = "Spend Gold on cards, relics and potions.",
  icon = "store",
  color = "#6fd0b8",
  enter = merchant.visit,
}

rule {
  id = "sale",
  campaign = "ascent",
  order = -4,
  price = function(_, event)
    if event.tag == "shop" and event.option.id == "sale" then return event.amount / 2 end
  end,
}

rule {
  name = "Dear Shops",
  text = "Shops charge a tenth more.",
  icon = "scale",
  campaign = "ascent",
  difficulty = 16,
  order = -3,
  price = function(_, event)
    if event.tag == "shop" and event.option.id ~= "remove" then return event.amount * 1.1 + 0.5 end
  end,
}

return merchant
