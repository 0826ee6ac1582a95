-- Draws the map: floors of rooms, joined by paths that never cross.

local encounters = require("encounters")
local odds = require("odds")

local FLOORS = 16
local FEWEST_ROOMS, MOST_ROOMS = 2, 5

---The floors whose rooms are all alike.
local FIXED = { [1] = "Fight", [9] = "Treasure", [FLOORS - 1] = "Rest", [FLOORS] = "Boss" }

---What any other room can be, and on which floors.
local KINDS = {
  { id = "Fight", weight = 50, first = 1, last = FLOORS, repeats = true },
  { id = "Rest", weight = 35, first = 4, last = FLOORS - 3 },
  { id = "Elite", weight = 15, first = 6, last = FLOORS },
}

local LOOKS = {
  Fight = { icon = "swords", color = "#c9ccd6", text = "A fight, for a card and perhaps a potion." },
  Elite = { icon = "skull", color = "#e0604c", text = "A hard fight, for a relic and better odds of a rare card." },
  Rest = { icon = "flame-kindling", color = "#7fc98a", text = "Heal, or upgrade a card." },
  Treasure = { icon = "gem", color = "#e8c15a", text = "Take one of two relics." },
  Boss = { icon = "crown", color = "#c77ae0", text = "The last fight." },
}

---Gives a floor its exits by walking it and the next from left to right, so no room is missed and no paths cross.
---Returns, for each room of the next floor, the names of the rooms that lead to it.
---@param run Run
---@param rooms Room[]
---@param width integer How many rooms the next floor has.
---@return table<string, boolean>[]
local function join(run, rooms, width)
  local entrances, from, to = {}, 1, 1
  while from <= #rooms do
    table.insert(rooms[from].exits, to)
    entrances[to] = entrances[to] or {}
    entrances[to][rooms[from].name] = true
    -- The side that lags takes the step, which keeps paths short. Now and then both do, which parts two lanes.
    local lead = from * width - to * #rooms
    if to == width or (from < #rooms and run:random(3) == 1) then
      from, to = from + 1, math.min(to + 1, width)
    elseif lead < 0 or (lead == 0 and run:random(2) == 1) then
      from = from + 1
    else
      to = to + 1
    end
  end
  return entrances
end

---Picks what a room is. Neither a rest site nor an elite leads straight to another.
---@param run Run
---@param floor integer
---@param entrances table<string, boolean>
---@return string
local function pick_kind(run, floor, entrances)
  local allowed = odds.only(
    KINDS,
    function(kind) return floor >= kind.first and floor <= kind.last and (kind.repeats or not entrances[kind.id]) end
  )
  return odds.weighted(run, allowed)
end

---@param run Run
---@return Room[][]
return function(run)
  local floors = {}
  for floor = 1, FLOORS do
    local width = floor == FLOORS and 1 or FEWEST_ROOMS - 1 + run:random(MOST_ROOMS - FEWEST_ROOMS + 1)
    local entrances = floor > 1 and join(run, floors[floor - 1], width) or {}
    floors[floor] = {}
    for place = 1, width do
      local name = FIXED[floor] or pick_kind(run, floor, entrances[place])
      floors[floor][place] = {
        name = name,
        text = LOOKS[name].text,
        icon = LOOKS[name].icon,
        color = LOOKS[name].color,
        column = (place - 0.5) / width,
        exits = floor < FLOORS and {} or nil,
      }
    end
  end
  floors[FLOORS][1].encounter = encounters.boss(run)
  return floors
end
