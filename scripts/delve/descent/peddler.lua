local picks = require("picks")
local rewards = require("descent.rewards")
local shop = require("shop")

local CARD_PRICES = { common = 20, uncommon = 30, rare = 45 }

---For each delver a card, a charm and a potion, and one relic.
---@param run Run
---@return OfferOption[]
local function wares(run)
  local shelves = {}
  for number = 1, #run.heroes do
    for _, found in ipairs(picks.some(run, run:card_pool(number), 1)) do
      table.insert(shelves, { hero = number, card = found.id, cost = { silver = CARD_PRICES[found.rarity] or 45 } })
    end
    for _, charm in ipairs(picks.some(run, rewards.charms(run, number), 1)) do
      charm.cost = { silver = 20 }
      table.insert(shelves, charm)
    end
    for _, found in ipairs(picks.some(run, run:potion_pool(), 1)) do
      table.insert(shelves, { hero = number, potion = found.id, cost = { silver = 15 } })
    end
  end
  for _, found in ipairs(picks.some(run, run:relic_pool(), 1)) do
    table.insert(shelves, { hero = run:random(#run.heroes), relic = found.id, cost = { silver = 50 } })
  end
  return shelves
end

room {
  name = "Peddler",
  text = "Spend Silver on cards, luck and supplies.",
  icon = "store",
  color = "#cfd6e0",
  enter = function(run)
    shop.visit(run, {
      text = "He came down with the last party, and found that he liked the trade. Most of his stock was theirs.",
      wares = wares,
      services = function()
        return {
          {
            id = "upgrade",
            label = "Grindstone",
            text = "Upgrade a card.",
            icon = "anvil",
            upgrade = true,
            cost = { silver = 30 },
          },
        }
      end,
    })
  end,
}
