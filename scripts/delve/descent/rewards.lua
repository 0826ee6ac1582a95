-- What a won room earns: a little healing, silver, a card each, and better luck.

local picks = require("picks")

local rewards = {}

local HEAL_AFTER_FIGHT = 5

---Each swaps one card of a fortune deck for a better one.
local CHARMS = {
  { from = "slip", to = "edge" },
  { from = "graze", to = "opening" },
  { from = "graze", to = "nick" },
  { from = "even_odds", to = "windfall" },
}

---The ways in which a delver's fortune deck can still be improved.
---@param run Run
---@param number integer
---@return OfferOption[]
function rewards.charms(run, number)
  local options = {}
  for _, charm in ipairs(CHARMS) do
    local old = run:cards(number, { id = charm.from })[1]
    if old then
      table.insert(options, {
        id = charm.to,
        hero = number,
        card = charm.to,
        text = "In place of one " .. old.name .. ".",
        effect = function() run:remove_card(number, charm.from) end,
      })
    end
  end
  return options
end

---@param run Run
---@param number integer
---@param name string
local function offer_cards(run, number, name)
  local options = {}
  for place, found in ipairs(picks.some(run, run:card_pool(number), 3)) do
    options[place] = { hero = number, card = found.id }
  end
  run:choose { title = "A card for the " .. name, tag = "cards", options = options, skippable = true }
end

---Offers each delver a different relic, of which the party takes one.
---@param run Run
function rewards.relic(run)
  local options = {}
  for number, found in ipairs(picks.some(run, run:relic_pool(), #run.heroes)) do
    options[number] = { hero = number, relic = found.id }
  end
  run:choose { title = "Among the bones", tag = "relic", options = options, skippable = true }
end

---The fallen get up with a third of their HP.
---@param run Run
function rewards.all(run)
  run:add("silver", 19 + run:random(11))
  local charms = {}
  for number, hero in ipairs(run.heroes) do
    run:heal(number, hero.hp == 0 and math.floor(hero.max_hp / 3) or HEAL_AFTER_FIGHT)
    offer_cards(run, number, hero.name)
    table.insert(charms, picks.one(run, rewards.charms(run, number)))
  end
  run:choose { title = "Your luck turns", text = "Improve one fortune deck.", tag = "fortune", options = charms }
end

return rewards
