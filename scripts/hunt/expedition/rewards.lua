-- What a victory earns. A pack's own `after_fight` can call any of these, and `on_offer` knows each by its tag.

local picks = require("picks")

local rewards = {}

local CARD_CHOICES = 3
local HEAL_AFTER_FIGHT = 4
local HEAL_AT_CAMP = 12

---@class Spoils
---@field amber integer The least. Up to 9 more is rolled.
---@field rare integer The percent odds that a card is rare.
---@field uncommon integer The percent odds that a card is uncommon.
---@field trophy? boolean

---Everyone heals a little, and the fallen return with a third of their HP.
---@param run Run
function rewards.recover(run)
  for number, hero in ipairs(run.heroes) do
    run:heal(number, hero.hp == 0 and math.floor(hero.max_hp / 3) or HEAL_AFTER_FIGHT)
  end
end

---Offers each hero one of a few different cards.
---@param run Run
---@param odds { rare: integer, uncommon: integer }
function rewards.cards(run, odds)
  for number, hero in ipairs(run.heroes) do
    local pool, options = run:card_pool(number), {}
    for place = 1, math.min(CARD_CHOICES, #pool) do
      local roll = run:random(100)
      local rarity = roll <= odds.rare and "rare" or roll <= odds.rare + odds.uncommon and "uncommon" or "common"
      options[place] = { hero = number, card = picks.take(run, pool, rarity) }
    end
    run:choose { title = "A card for the " .. hero.name, tag = "cards", options = options, skippable = true }
  end
end

---Offers a different trophy for each hero, of which the party takes one.
---@param run Run
function rewards.trophy(run)
  local options = {}
  for number, trophy in ipairs(picks.some(run, run:relic_pool(), #run.heroes)) do
    options[number] = { hero = number, relic = trophy.id }
  end
  run:choose { title = "Take a trophy", tag = "trophy", options = options, skippable = true }
end

---Offers rest for everyone, or an upgrade for one.
---@param run Run
function rewards.camp(run)
  local options =
    { { label = "Rest", text = "Everyone heals " .. HEAL_AT_CAMP .. " HP.", icon = "tent", heal = HEAL_AT_CAMP } }
  for number, hero in ipairs(run.heroes) do
    local label = "Train the " .. hero.name
    table.insert(options, { label = label, text = "Upgrade a card.", icon = "anvil", hero = number, upgrade = true })
  end
  run:choose { title = "Make camp", tag = "camp", options = options }
end

---All that follows a fight on the map.
---@param run Run
---@param spoils Spoils
function rewards.all(run, spoils)
  rewards.recover(run)
  run:add("amber", spoils.amber + run:random(10) - 1)
  rewards.cards(run, spoils)
  if spoils.trophy then rewards.trophy(run) end
  rewards.camp(run)
end

return rewards
