-- Rules that narrow the lines before any rollout, in this order. None knows a card by name.

local threats = require("threats")

---The one step of a line that is aimed at a monster, if it has just one.
---@param line Line
---@return Step?
local function lone_aimed_step(line)
  local found
  for _, step in ipairs(line.steps) do
    if step.target_hp and found then return nil end
    found = step.target_hp and step or found
  end
  return found
end

ai.rule {
  name = "A certain win comes first",
  prefer = function(line, turn)
    if not line.lethal then return 0 end
    return line.potions == 0 and 2 or threats.calls_for_block(turn) and 1 or 0
  end,
}

ai.rule {
  name = "Win without needless plays",
  among = function(line) return line.lethal and line.potions end,
  prefer = function(line) return 1000 * (line.hp + line.max_hp + line.wealth + line.growth / 2) - line.plays end,
}

ai.rule {
  name = "Survive the round",
  applies = function(turn) return turn.foreseen end,
  prefer = function(line) return -line.defeat end,
}

---Above the lowest band, a potion has to earn its price: only lines with the same potions are compared.
---@param line Line
---@param turn Turn
---@return integer|false
local function by_potions(line, turn) return line.fled == 0 and (turn.risk == "desperate" and 0 or line.potion_set) end

ai.rule {
  name = "In danger, block everything if that can be done",
  applies = threats.calls_for_block,
  among = by_potions,
  prefer = function(line) return line.hp >= 0 end,
}

ai.rule {
  name = "In danger, lose the least HP",
  applies = threats.calls_for_block,
  among = function(line, turn)
    local group = by_potions(line, turn)
    if not group or turn.risk == "desperate" or threats.is_hard_hit(turn) then return group end
    -- Some monsters grow when the hero blocks. Whether a part of the blow is worth that is for the rollouts to say.
    for _, step in ipairs(line.steps) do
      group = group + math.min(step.debuffs, 0)
    end
    return group
  end,
  prefer = function(line) return line.defeat > 0 and line.block - 1000 or math.min(line.hp, 0) end,
}

ai.rule {
  name = "Take the kill that the same cards offer",
  applies = function(turn) return turn.monsters > 1 and not turn.grid end,
  among = function(line) return line.card_set + line.potion_set end,
  prefer = function(line) return line.kills end,
}

ai.rule {
  name = "A lone debuff goes to the healthiest, and a lone attack to the weakest",
  applies = function(turn) return turn.monsters > 1 and not turn.grid end,
  among = function(line) return lone_aimed_step(line) and line.card_set + line.potion_set end,
  prefer = function(line)
    local step = lone_aimed_step(line) --[[@as Step]]
    if step.kills > 0 then return 0 end
    return step.debuffs > 0 and step.target_hp or -step.target_hp
  end,
}

ai.rule {
  name = "Against three or more, hit several at once",
  applies = function(turn) return turn.monsters >= 3 and not turn.grid end,
  among = function(line) return line.struck > 0 and 1000 * line.potions + line.kills end,
  prefer = function(line) return line.struck > 1 end,
}

ai.rule {
  name = "At middling HP, meet a big attack with block and answer it",
  applies = threats.calls_for_balance,
  among = function(line) return not line.lethal and line.fled == 0 and line.potion_set end,
  prefer = function(line) return (line.block > 0 or line.hp >= 0) and line.damage + line.broken > 0 end,
}
