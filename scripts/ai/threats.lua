-- What counts as danger.

local threats = {}

---Shares of the hero's max HP.
local BIG_ATTACK, HARD_HIT = 0.17, 0.3
local TOUGH_ELITE = 40

---An elite with much HP left is about to hit hard: the turn that potions are kept for.
---@param turn Turn
---@return boolean
function threats.is_key_turn(turn)
  return turn.elite and turn.healthiest >= TOUGH_ELITE and turn.incoming >= BIG_ATTACK * turn.max_hp
end

---An elite is about to take a large share of the hero's HP. Against a boss, blocking first only makes the fight longer.
---@param turn Turn
---@return boolean
function threats.is_hard_hit(turn) return turn.room == "elite" and turn.incoming >= HARD_HIT * turn.max_hp end

---Nothing matters more than the HP lost this round. That takes knowing what the monsters will do.
---@param turn Turn
---@return boolean
function threats.calls_for_block(turn)
  local is_low = turn.risk == "conservative" or turn.risk == "desperate"
  return turn.foreseen and (is_low or threats.is_hard_hit(turn))
end

---A hero of middling HP faces a big attack in an ordinary fight.
---@param turn Turn
---@return boolean
function threats.calls_for_balance(turn)
  return turn.foreseen and turn.risk == "balanced" and not turn.elite and turn.incoming >= BIG_ATTACK * turn.max_hp
end

return threats
