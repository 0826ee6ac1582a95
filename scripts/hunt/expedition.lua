-- Six fights from the edge of the wood to its king, with stops between them. Harder ground gives better spoils.
-- The stops are in rooms/ and events/, and the rewards and the seasons in expedition/.

local picks = require("picks")
local rewards = require("expedition.rewards")
local seasons = require("expedition.seasons")

counter {
  name = "Amber",
  text = "Hard drops of old sap, and the only coin that the wood respects. Fights give it, and the Trader takes it.",
  color = "#f0b04c",
  icon = "gem",
  scope = "run",
  shown = true,
  min = 0,
}

room {
  id = "trail",
  name = "Trail",
  text = "An easy fight, for a little Amber and plain cards.",
  icon = "footprints",
  color = "#8fbf7a",
}

room {
  id = "thicket",
  name = "Thicket",
  text = "A hard fight, for more Amber and better cards.",
  icon = "trees",
  color = "#d9ac4f",
}

room {
  id = "lair",
  name = "Lair",
  text = "A deadly fight, for the most Amber, the rarest cards and a trophy.",
  icon = "skull",
  color = "#d9604f",
}

room {
  id = "throne",
  name = "Throne",
  text = "The last fight. Win it, and the wood is yours.",
  icon = "crown",
  color = "#c77ae0",
}

local usual_spoils = { amber = 25, rare = 15, uncommon = 45 }

---By room: its pool of encounters, and what a victory there earns.
---@type table<string, { pool: string, spoils: Spoils? }>
local grounds = {
  trail = { pool = "early", spoils = { amber = 15, rare = 5, uncommon = 30 } },
  thicket = { pool = "deep", spoils = usual_spoils },
  lair = { pool = "lair", spoils = { amber = 40, rare = 35, uncommon = 50, trophy = true } },
  throne = { pool = "boss" },
}

---A "wayside" is drawn from the rooms of that pool.
local floors = {
  { "trail" },
  { "trail", "thicket" },
  { "omen", "wayside" },
  { "thicket", "lair" },
  { "trader", "omen" },
  { "thicket" },
  { "omen", "wayside" },
  { "thicket", "lair" },
  { "trader", "omen" },
  { "throne" },
}

---A pack's map, or an older save's, may give a room a name and no kind.
---@param room Room
---@return { pool: string, spoils: Spoils? }?
local function ground_of(room) return grounds[room.kind or room.name:lower()] end

campaign {
  name = "Expedition",
  text = "Six fights from the edge of the wood to its king.",
  difficulties = seasons,

  start = function(run) run:set("amber", 20) end,

  map = function(run)
    local map = {}
    for floor, kinds in ipairs(floors) do
      map[floor] = {}
      for column, kind in ipairs(kinds) do
        map[floor][column] = { kind = kind == "wayside" and (run:draw_room("wayside") or "omen") or kind }
      end
    end
    map[#map][1].encounter = picks.encounter(run, "boss")
    return map
  end,

  enter = function(run, room)
    if room.encounter then return run:fight(room.encounter) end
    local ground = ground_of(room) or error('the room "' .. room.name .. '" needs an `enter` or an `encounter`')
    run:fight(picks.encounter(run, ground.pool))
  end,

  after_fight = function(run, room)
    if room.last then return end
    local ground = ground_of(room)
    rewards.all(run, ground and ground.spoils or usual_spoils)
  end,
}
