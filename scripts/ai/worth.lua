-- What a card is worth in points of damage, judged by what it did when it was tried out.

local worth = {}

local ENERGY, DRAW, CLUTTER = 5.5, 3, 3
---What happens over the next turns counts for less: the fight may be over by then.
local LATER = 0.45
---Few fights have three monsters in reach.
local SPLASH = 0.4

---@param does Trial
---@return number
function worth.later(does) return LATER * (does.later_damage + does.later_saved + DRAW * does.later_draws) end

---Net of its cost, so a basic card is worth about 0.
---@param card TriedCard
---@param does? Trial On which bench. The default is the plain one.
---@return number
function worth.of(card, does)
  does = does or card.does
  if not card.cost then return -CLUTTER end
  local single = does.damage / math.max(does.struck, 1)
  local offence = (single + SPLASH * (does.damage - single)) * (1 + 0.05 * math.min(does.range - 1, 5))
  local board = 0.7 * math.min(does.moves, 6) + 1.5 * math.min(does.places, 4)
  local cards = DRAW * (does.draws + does.makes) - CLUTTER * does.clutter
  return offence + does.block + 1.2 * does.hp + cards + board + worth.later(does) + ENERGY * (does.energy - card.cost)
end

---Whether a card gives nothing in the turn that it is played.
---@param card TriedCard
---@return boolean
function worth.is_slow(card)
  local does = card.does
  return does.once and does.damage + does.block + does.draws + does.energy <= 0 and next(does.applies) == nil
end

return worth
