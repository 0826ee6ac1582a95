-- A potion is used when it saves more HP now than it is likely to save in a later fight.

local threats = require("threats")

local PRICE_BY_ROOM = { monster = 12, elite = 6, boss = 1 }
local SHARE_BY_BAND = { aggressive = 1, balanced = 0.8, conservative = 0.3, desperate = 0 }
local FULL_BELT = 3
local PRICE_OF_A_WIN = 3

---@param line Line
---@param turn Turn
---@return number
local function price(line, turn)
  if turn.spends_potions or threats.is_key_turn(turn) then return 0 end
  local usual = PRICE_BY_ROOM[turn.room] * (SHARE_BY_BAND[turn.risk] or 1) * (turn.potions >= FULL_BELT and 0.6 or 1)
  return line.lethal and math.min(usual, PRICE_OF_A_WIN) or usual
end

---How many of a line's potions do some good. Block beyond what can arrive does none.
---@param line Line
---@param turn Turn
---@return integer
local function useful_potions(line, turn)
  local count = 0
  for _, step in ipairs(line.potions > 0 and line.steps or {}) do
    local blocks = step.block > 0 and line.block - step.block < turn.incoming
    local helps = math.max(step.damage, step.hp, step.buffs, step.debuffs, step.cards) > 0
    local fuels = step.energy > 0 and line.energy < step.energy
    if step.sort == "potion" and (blocks or helps or fuels) then count = count + 1 end
  end
  return count
end

ai.term {
  name = "Potions",
  measure = "potions",
  now = -3,
  score = function(line, turn)
    if line.potions == 0 then return 0 end
    local useful = useful_potions(line, turn)
    local urgency = (turn.risk == "desperate" and 8) or (threats.is_key_turn(turn) and 2) or 0
    return useful * (urgency - price(line, turn)) - (line.potions - useful) * (2 + price(line, turn))
  end,
}
