-- Choices between fights: rooms, rests, upgrades and rewards.

local options = require("options")
local outlook = require("outlook")
local rank = require("ranking")
local rewards = require("rewards")

---@type table<string, number|fun(health: number, run: RunSoFar): number>
local rooms = {}

---Adds to what rooms are worth, by name. A function gets the share of HP that the party has.
---@param by_name table<string, number|fun(health: number, run: RunSoFar): number>
function ai.rooms(by_name)
  for name, value in pairs(by_name) do
    rooms[name] = value
  end
end

---@type table<string, number>
local counters = {}

---Sets what one of each counter of the run is worth. One that buys things has a price without this.
---@param by_id table<string, number>
function ai.counters(by_id)
  for id, price in pairs(by_id) do
    counters[id] = price
  end
end

---Each further room is less certain to be met as things now stand.
local DISCOUNT = 0.85
---With less effort than this, nothing is tried out.
local LEAST_EFFORT = 100

ai.offers {
  rank = rank,

  outlook = function(run)
    if run.effort < LEAST_EFFORT then return nil end
    return { prices = outlook.prices(run), counters = counters, settings = outlook.settings(run) }
  end,

  judge = function(run)
    local scores, decks, archetype = {}, {}, nil
    local prices = outlook.prices(run)
    for place, option in ipairs(run.options) do
      if option.card then
        decks[option.hero] = decks[option.hero] or rewards.size_up(run.heroes[option.hero].deck, run)
        archetype = decks[option.hero].archetype
      end
      scores[place] = options.score(option, run, prices, decks[option.hero])
    end
    return { options = scores, archetype = archetype and archetype.id }
  end,

  room = function(room, run)
    local value = rooms[room.name] or 0
    if type(value) == "function" then value = value(run.health, run) end
    return value * DISCOUNT ^ room.ahead
  end,
}
