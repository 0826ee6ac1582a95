-- Random picks that potions and both campaigns share: the library's, and Spire's odds for a potion and a card.

local picks = require("picks")

local odds = { only = picks.only, preferring = picks.preferring, weighted = picks.weighted, take = picks.take }

local POTION_RARITIES =
  { { id = "common", weight = 65 }, { id = "uncommon", weight = 25 }, { id = "rare", weight = 10 } }
local FIRST_OFFSET, LEAST_OFFSET = 5, -40

---The id of a random potion, if the game has any.
---@param dice Context|Run
---@return string?
function odds.potion(dice) return odds.take(dice, dice:potion_pool(), odds.weighted(dice, POTION_RARITIES)) end

---A card is of a rarity if its roll is under that number.
---@alias RarityLimits { rare: number, uncommon: number }

---Rolls a card's rarity. Each common makes the better ones likelier, until a rare comes up.
---@param run Run
---@param under RarityLimits
---@param keeps_offset? boolean This roll leaves the odds of the next alone.
---@return string
function odds.card_rarity(run, under, keeps_offset)
  local commons = run:get("commons_since_rare")
  local roll = run:random(100) - 1 + math.max(FIRST_OFFSET - commons, LEAST_OFFSET)
  local rarity = roll < under.rare and "rare" or roll < under.uncommon and "uncommon" or "common"
  if not keeps_offset and rarity ~= "uncommon" then
    run:set("commons_since_rare", rarity == "rare" and 0 or commons + 1)
  end
  return rarity
end

return odds
