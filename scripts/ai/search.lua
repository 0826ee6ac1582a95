-- How widely and how far the agent searches.

local CROWD = 8

---Among more monsters than a crowd, each move costs more, so fewer are tried.
---@param nodes integer
---@param turn Turn
---@return number
local function thinned(nodes, turn) return nodes * math.min(1, CROWD / turn.monsters) ^ 2 end

---What each sort of room multiplies the effort by. A run has dozens of fights to pay for, and it ends at bosses.
local CARE_IN_A_RUN = { monster = 0.3, elite = 0.8, boss = 2 }
local CARE = { monster = 1, elite = 2, boss = 4 }

---@param turn Turn
---@return number
local function care(turn) return turn.grid and 1 or (turn.in_run and CARE_IN_A_RUN or CARE)[turn.room] end

ai.search {
  -- The highest tier that either count reaches.
  tiers = {
    { cards = 7, monsters = 4, width = 15, depth = 5 },
    { cards = 4, monsters = 3, width = 12, depth = 4 },
    { cards = 0, monsters = 0, width = 8, depth = 3 },
  },

  -- By the share of max HP that the hero has.
  bands = {
    { name = "aggressive", from = 0.75 },
    { name = "balanced", from = 0.5 },
    { name = "conservative", from = 0.25 },
    { name = "desperate", from = 0 },
  },

  efforts = { low = 200, normal = 2500, high = 12000, max = 50000 },

  -- A hero who could fall this round looks at more ways out.
  places = function(turn) return turn.incoming >= turn.hp and turn.health < 0.5 and 24 or 6 end,
  answers = 8,
  -- On a grid the monsters' turn takes most of the time.
  glance = function(turn) return turn.grid and turn.effort < 10000 and 1 or 0 end,
  targets = function(turn) return turn.monsters > CROWD and 3 or CROWD end,

  lethal_nodes = function(turn) return thinned(turn.grid and 600 or turn.playable >= 7 and 30000 or 1500, turn) end,
  lethal_reach = function(turn) return turn.grid and 1.2 or 2 end,
  -- In a big hand, cards can multiply each other beyond any guess.
  long_shot_nodes = function(turn)
    return thinned(turn.grid and 0 or turn.playable >= 7 and 6000 or turn.monsters == 1 and 300 or 0, turn)
  end,

  care = care,
  candidates = function(turn) return turn.effort >= 10000 and 14 or turn.grid and 5 or turn.effort < 1000 and 4 or 8 end,
  rollouts = function(turn)
    return care(turn) * turn.effort / (turn.grid and 400 or turn.effort >= 30000 and 500 or 300) + 2
  end,
  tries = function(turn)
    local nodes = care(turn) * turn.effort
    return turn.grid and 1 or nodes >= 30000 and 4 or nodes > 2000 and 2 or 1
  end,
  -- On a grid, play so far ahead is mostly noise.
  horizon = function(turn) return turn.grid and 2 or 30 end,
  doubt = function(turn) return turn.effort >= 10000 and 1.8 or (turn.grid or turn.in_run) and 1.1 or 1.5 end,
  noise = 6,

  -- What makes a cell worth throwing at: each monster on or beside it, each within so many cells, and no hero beside it.
  splash = 32,
  lure = 12,
  friendly_fire = 20,
}
