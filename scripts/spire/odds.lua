-- Random picks that potions and the run share: the library's, and Spire's odds for a potion.

local picks = require("picks")

local odds = { only = picks.only, preferring = picks.preferring, weighted = picks.weighted, take = picks.take }

local POTION_RARITIES =
  { { id = "common", weight = 65 }, { id = "uncommon", weight = 25 }, { id = "rare", weight = 10 } }

---The id of a random potion, if the game has any.
---@param dice Context|Run
---@return string?
function odds.potion(dice) return odds.take(dice, dice:potion_pool(), odds.weighted(dice, POTION_RARITIES)) end

return odds
