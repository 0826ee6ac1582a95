-- What the hero is offered: cards, potions, relics and rest.

local odds = require("odds")

local rewards = {}

local CARD_CHOICES = 3
local POTION_CHANCE, POTION_STEP = 40, 10
local REST_PERCENT = 30
local RELIC_RARITIES =
  { { id = "common", weight = 50 }, { id = "uncommon", weight = 33 }, { id = "rare", weight = 17 } }

---Offers one of a few different cards.
---@param run Run
---@param under RarityLimits
function rewards.cards(run, under)
  local pool, options = run:card_pool(1), {}
  for place = 1, math.min(CARD_CHOICES, #pool) do
    options[place] = { card = odds.take(run, pool, odds.card_rarity(run, under)) }
  end
  run:offer { title = "Add a card to your deck", options = options, skippable = true }
end

---May offer a potion. A drop makes the next less likely, and a miss more.
---@param run Run
function rewards.potion(run)
  local shift = run:get("potion_shift")
  local drops = run:random(100) <= POTION_CHANCE + shift
  run:set("potion_shift", shift + (drops and -POTION_STEP or POTION_STEP))
  local id = drops and odds.potion(run)
  if id then run:offer { title = "You find a potion", options = { { potion = id } }, skippable = true } end
end

---Offers one of so many relics that the hero lacks.
---@param run Run
---@param title string
---@param choices integer
function rewards.relic(run, title, choices)
  local pool, options = run:relic_pool(), {}
  for place = 1, math.min(choices, #pool) do
    options[place] = { relic = odds.take(run, pool, odds.weighted(run, RELIC_RARITIES)) }
  end
  run:offer { title = title, options = options, skippable = true }
end

---Offers healing or an upgrade.
---@param run Run
function rewards.rest(run)
  local heal = math.floor(run.heroes[1].max_hp * REST_PERCENT / 100)
  run:offer {
    title = "A quiet fire",
    options = {
      { label = "Sleep", text = "Heal " .. heal .. " HP.", icon = "moon", heal = heal },
      { label = "Hone", text = "Upgrade a card for good.", icon = "anvil", upgrade = true },
    },
  }
end

return rewards
