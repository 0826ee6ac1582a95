-- What events share.

local hoard = require("ascent.hoard")
local picks = require("picks")

local tale = {}

---Asks an event's question, and returns the id of the answer.
---@param run Run
---@param text string
---@param options (OfferOption|false)[] One that is `false` is not shown.
---@return string?
function tale.ask(run, text, options)
  local pick = run:choose { text = text, options = picks.only(options, function(option) return option ~= false end) }
  return pick and pick.id
end

---An option whose id is its label in snake_case.
---@param label string
---@param text? string What it will do.
---@param effect? fun(run: Run): any
---@param more? OfferOption Its other fields.
---@return OfferOption
function tale.option(label, text, effect, more)
  local option = more or {}
  option.id, option.label, option.text = label:lower():gsub("%W+", "_"), label, text
  option.effect = effect and function(run) effect(run) end
  return option
end

---@return OfferOption
function tale.leave() return { id = "leave", label = "Leave" } end

---A number, or its harsher form from difficulty 15.
---@generic T
---@param run Run
---@param usual T
---@param harsher T
---@return T
function tale.harsh(run, usual, harsher) return run.difficulty >= 15 and harsher or usual end

---A percentage of the hero's max HP, rounded down unless told.
---@param run Run
---@param percent number
---@param rounding? "up"|"nearest"
---@return integer
function tale.share(run, percent, rounding)
  local share = run.heroes[1].max_hp * percent / 100
  return rounding == "up" and math.ceil(share) or math.floor(share + (rounding and 0.5 or 0))
end

---A number that is off by up to a share of itself, either way.
---@param run Run
---@param usual integer
---@param spread number
---@return number
function tale.about(run, usual, spread) return usual * (1 + spread * ((run:random(100000) - 0.5) / 50000 - 1)) end

---@param run Run
function tale.heal_fully(run) run:heal(1, run.heroes[1].max_hp) end

---@param run Run
function tale.gain_relic(run) run:add_relic(1, hoard.plain(run)) end

---@param run Run
function tale.lose_all_gold(run) run:add("gold", -run:get("gold")) end

---The condition of a shrine, which comes once in each act.
---@param id string
---@return fun(run: Run): boolean
function tale.once_an_act(id)
  return function(run) return run:get("met_" .. id) ~= run.act end
end

return tale
