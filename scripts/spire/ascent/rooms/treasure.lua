local deck = require("ascent.deck")
local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")
local tale = require("ascent.tale")

local treasure = {}

---One roll from 0 to 99 settles a chest's relic and whether it has gold: each is so under these numbers.
local CHESTS = {
  { id = "small", weight = 50, common = 75, uncommon = 100, with_gold = 50, gold = 25 },
  { id = "medium", weight = 33, common = 35, uncommon = 85, with_gold = 35, gold = 50 },
  { id = "large", weight = 17, common = 0, uncommon = 75, with_gold = 50, gold = 75 },
}

---@param run Run
---@return { size: string, rarity: string, gold: integer }
function treasure.roll(run)
  local size, roll = picks.weighted(run, CHESTS), run:random(100) - 1
  local chest = picks.only(CHESTS, function(each) return each.id == size end)[1]
  return {
    size = size,
    rarity = roll < chest.common and "common" or roll < chest.uncommon and "uncommon" or "rare",
    gold = roll < chest.with_gold and math.floor(tale.about(run, chest.gold, 0.1) + 0.5) or 0,
  }
end

---Whether a relic that counts its uses had one left.
---@param run Run
---@param relic string
---@return boolean
local function spend_a_use(run, relic) return run:counter(1, relic) > 0 and run:add_counter(1, relic, -1) end

---@param run Run
function treasure.visit(run)
  local chest = treasure.roll(run)
  local is_cursed = run:has_relic("cursed_key")
  local open = { id = "open", label = "Open it", text = is_cursed and "Gain a curse." or nil, icon = "package-open" }
  local text = "A " .. chest.size .. " chest stands alone in the dust."
  if run:choose({ title = "Treasure", text = text, icon = "gem", options = { open, tale.leave() } }).id ~= "open" then
    return
  end
  if is_cursed then deck.add_curse(run) end
  run:add("gold", chest.gold)
  local relics = { hoard.draw(run, chest.rarity) }
  if spend_a_use(run, "matryoshka") then
    table.insert(relics, hoard.draw(run, run:random(4) <= 3 and "common" or "uncommon"))
  end
  if spend_a_use(run, "nloths_hungry_face") then table.remove(relics, 1) end
  for _, id in ipairs(relics) do
    rewards.relic(run, id)
  end
end

room { name = "Treasure", text = "A chest with a relic.", icon = "gem", color = "#e8c15a", enter = treasure.visit }

---What starts afresh with each act.
local OF_ONE_ACT = {
  "potion_shift",
  "fights_this_act",
  "last_fight",
  "fight_before_last",
  "last_elite",
  "rooms_without_fight",
  "rooms_without_shop",
  "rooms_without_treasure",
}

room {
  name = "Boss Chest",
  text = "One of three great relics. Then you heal, and the next act begins.",
  icon = "vault",
  color = "#e8c15a",
  enter = function(run)
    local options = {}
    for place = 1, 3 do
      options[place] = { relic = hoard.draw(run, "boss") }
    end
    run:choose { title = "Take one relic", options = options, skippable = true }
    local hero = run.heroes[1]
    run:heal(1, math.floor((hero.max_hp - hero.hp) * (run.difficulty >= 5 and 0.75 or 1) + 0.5))
    for _, name in ipairs(OF_ONE_ACT) do
      run:set(name, 0)
    end
  end,
}

return treasure
