local party = require("expedition.party")
local picks = require("picks")
local shop = require("shop")

local CARD_PRICES = { common = 20, uncommon = 35, rare = 55 }

---A card for each hero, a curio and two potions.
---@param run Run
---@return OfferOption[]
local function wares(run)
  local shelves = {}
  for number = 1, #run.heroes do
    local found = picks.one(run, run:card_pool(number))
    if found then
      local price = CARD_PRICES[found.rarity] or CARD_PRICES.rare
      table.insert(shelves, { hero = number, card = found.id, cost = { amber = price } })
    end
  end
  for _, curio in ipairs(picks.some(run, run:relic_pool("curio"), 1)) do
    table.insert(shelves, { hero = run:random(#run.heroes), relic = curio.id, cost = { amber = 50 } })
  end
  for _, bottle in ipairs(picks.some(run, run:potion_pool(), 2)) do
    table.insert(shelves, { hero = party.porter(run), potion = bottle.id, cost = { amber = 20 } })
  end
  return shelves
end

---@param run Run
---@return OfferOption[]
local function services(run)
  return {
    { id = "heal", label = "Hot stew", text = "Everyone heals 6 HP.", icon = "soup", heal = 6, cost = { amber = 25 } },
    {
      id = "upgrade",
      label = "Sharpen",
      text = "Upgrade a card.",
      icon = "anvil",
      upgrade = true,
      cost = { amber = 40 },
    },
    {
      id = "remove",
      label = "Travel light",
      text = "Remove a card. Each time costs 15 more.",
      icon = "scissors",
      remove = true,
      cost = { amber = 30 + 15 * run:get("cards_left_behind") },
      effect = function() run:add("cards_left_behind", 1) end,
    },
  }
end

room {
  name = "Trader",
  text = "Spend Amber on cards, curios, potions and services.",
  icon = "store",
  color = "#f0b04c",
  enter = function(run)
    shop.visit(run, {
      text = "No road leads here, yet here is her cart, with the shutters down and the stew on. "
        .. '"Amber only," she says. "I have been paid in promises, and I have buried the people who made them."',
      wares = wares,
      services = services,
      restock = { amber = 10 },
    })
  end,
}
