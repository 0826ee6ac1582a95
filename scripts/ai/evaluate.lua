-- What a line of play is worth, in HP. `now` weighs a measure at the end of this round, and `later` at the end of a rollout.

---The extra price of each HP lost this round, by risk band.
local CAUTION = { aggressive = 0, balanced = 0.1, conservative = 0.5, desperate = 1 }
local ELITE_CAUTION = 0.05

ai.term { name = "HP", measure = "hp", now = 1, later = 1 }
ai.term { name = "Max HP", measure = "max_hp", now = 1, later = 1 }
ai.term { name = "Damage", measure = "damage", now = 0.6, later = function(turn) return turn.grid and 0.6 or 0.3 end }
ai.term { name = "Kills", measure = "kills", now = 4, later = function(turn) return turn.grid and 4 or 0 end }
ai.term { name = "Victory", measure = "victory", now = 5 }
ai.term { name = "Objective", measure = "progress", now = 80, later = 80 }
ai.term {
  name = "Defeat",
  measure = "defeat",
  now = -300,
  later = function(turn) return turn.in_run and -turn.weights.defeat or -10 end,
}
ai.term { name = "Cards drawn", measure = "cards", now = 1.5 }
ai.term { name = "Debuffs", measure = "debuffs", now = 0.3, later = function(turn) return turn.grid and 0.5 or 0 end }
ai.term { name = "Buffs", measure = "buffs", now = 0.3, later = function(turn) return turn.grid and 1 or 0 end }
ai.term { name = "Tiles and summons", measure = "lasting", now = 0.2 }
ai.term { name = "Distance", measure = "distance", now = -0.3, score = function(line) return -0.4 * line.distance end }
ai.term { name = "Needless plays", measure = "plays", now = -0.01 }

ai.search { ample_energy = 3, coin = 0.1 }

-- What outlasts the fight.
ai.term { name = "Wealth", measure = "wealth", now = 1, later = 1 }
ai.term { name = "Cards that grow", measure = "growth", now = 0.5, later = 0.5 }
ai.term { name = "Potions gained or lost", measure = "supplies", now = 4, later = 4 }

-- On a grid, the rollouts end before a debt falls due.
ai.term {
  name = "Debts",
  measure = "debt",
  now = -1,
  score = function(line, turn) return turn.grid and -line.debt or 0 end,
}

-- A power pays off over the turns that the monsters have left.
ai.term { name = "Powers", measure = "powers", now = function(turn) return 9 * math.min(1, turn.monster_hp / 100) end }

---A party fights on without one who falls, but much the worse.
---@param weight number
---@return fun(turn: Turn): number
local function in_a_party(weight)
  return function(turn) return turn.heroes > 1 and weight or 0 end
end

ai.term { name = "Fallen heroes", measure = "deaths", now = in_a_party(-20), later = in_a_party(-20) }
ai.term { name = "Wounds in one place", measure = "peril", now = in_a_party(-0.3), later = in_a_party(-0.3) }

---@param turn Turn
---@return number
local function caution(turn) return (CAUTION[turn.risk] or 0) + (turn.elite and ELITE_CAUTION or 0) end

ai.term {
  name = "Caution",
  measure = "hp",
  now = caution,
  score = function(line, turn) return turn.foreseen and caution(turn) * line.hp or 0 end,
}

-- Running away keeps the HP, and loses the reward.
ai.term { name = "Flight", score = function(line) return -20 * line.fled end }
