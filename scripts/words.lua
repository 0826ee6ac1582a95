-- Phrases that the library's card texts share.

local words = {}

local pile_names = { draw = "draw pile", hand = "hand", discard = "discard pile", exhaust = "exhaust pile" }

---A noun with its article: "a Wound", "an Imp".
---@param noun string
---@return string
function words.one(noun)
  local vowel = ("AEIOUaeiou"):find(noun:sub(1, 1), 1, true)
  return (vowel and "an " or "a ") .. noun
end

---So many of a named card: "a Wound", "2 Wound cards".
---@param n number|string
---@param id string
---@return string
function words.copies(n, id)
  local name = name_of("card", id)
  return n == 1 and words.one(name) or n .. " " .. name .. " cards"
end

---So many units of a kind: "2 Skeletons", "3 Dire Wolves".
---@param n number|string
---@param kind string
---@return string
function words.units(n, kind)
  local name = name_of("unit", kind)
  return counted(n, name, name:sub(-2) == "lf" and name:sub(1, -2) .. "ves" or nil)
end

---What a pile is called.
---@param pile Pile
---@return string
function words.pile(pile) return pile_names[pile] or pile .. " pile" end

---Nothing, for a number with which an action does nothing.
---@param n number|string
---@param sentence string
---@return string
function words.unless_none(n, sentence) return type(n) == "number" and n < 1 and "" or sentence end

---"Gain 2 Strength", or for a number below zero "Lose 2 Strength".
---@param n number|string
---@param what string
---@param verb? string What is done to another unit, if not "Give".
---@return string
function words.change(n, what, verb)
  if type(n) == "number" and n < 0 then return "{self:Lose|Remove} " .. -n .. " " .. what .. "{from}" end
  return words.unless_none(n, "{self:Gain|" .. (verb or "Give") .. "} " .. n .. " " .. what .. "{whom}")
end

return words
