-- Choices between fights: rooms, rests, upgrades and rewards.

local rank = require("ranking")
local rewards = require("rewards")
local worth = require("worth")

---@type table<string, number|fun(health: number, run: RunSoFar): number>
local rooms = {}

---Says what rooms are worth, by name. A function gets the share of HP that the party has. The agent takes the best path.
---@param by_name table<string, number|fun(health: number, run: RunSoFar): number>
function ai.rooms(by_name)
  for name, value in pairs(by_name) do
    rooms[name] = value
  end
end

local RELIC, POTION, UPGRADE, REMOVAL = 60, 20, 9, 8
---Each further room is less certain to be met as things now stand.
local DISCOUNT = 0.85

---HP is worth most to the wounded, and before the last fight.
---@param option OfferedOption
---@param run RunSoFar
---@return number
local function healing(option, run)
  local need = run.floors - run.floor <= 1 and 0.6 or 1.6 * (1 - run.health) ^ 1.5
  return option.heal / math.sqrt(#run.heroes) * need
end

---@param option OfferedOption
---@param run RunSoFar
---@return ScoredTerm[]
local function other_terms(option, run)
  local parts, held = {}, option.held
  local function add(name, score)
    if score and score ~= 0 then parts[#parts + 1] = { name = name, score = score } end
  end
  add("Relic", option.relic and RELIC)
  add("Potion", option.potion and POTION)
  add("Healing", healing(option, run))
  if held and option.upgraded then
    -- A card high on the list is played whenever it is drawn.
    local use = held.rank and 1.3 - held.rank / held.ranked or 0
    add("Upgrade", (1 + math.max(worth.of(option.upgraded) - worth.of(held), 0)) * use)
  elseif held then
    add("Removal", 1 + (held.rank or held.ranked + 1))
  else
    add("Upgrade", option.upgrade and UPGRADE)
    add("Removal", option.remove and REMOVAL)
  end
  return parts
end

ai.offers {
  rank = rank,

  judge = function(run)
    local options, decks, archetype = {}, {}, nil
    for place, option in ipairs(run.options) do
      options[place] = other_terms(option, run)
      if option.card then
        decks[option.hero] = decks[option.hero] or rewards.size_up(run.heroes[option.hero].deck, run)
        archetype = decks[option.hero].archetype
        for _, part in ipairs(rewards.score(option.card, decks[option.hero])) do
          table.insert(options[place], part)
        end
      end
    end
    return { options = options, archetype = archetype and archetype.id }
  end,

  room = function(room, run)
    local value = rooms[room.name] or 0
    if type(value) == "function" then value = value(run.health, run) end
    return value * DISCOUNT ^ room.ahead
  end,
}
