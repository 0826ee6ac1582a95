-- What an option is worth, by what came of taking it. One that scores 0 or less is skipped.

local outlook = require("outlook")
local replacing = require("replacing")
local rewards = require("rewards")
local worth = require("worth")

---@type OptionTerm[]
local terms = {}

---Adds a term to the score of every option between fights, or replaces the one with its name.
---@param term OptionTerm
function ai.option_term(term)
  if type(term.name) ~= "string" or type(term.score) ~= "function" then
    error("an option term needs a `name` and a `score` function", 2)
  end
  replacing.put(terms, term, "name")
end

---What an option says that it gives, for one that was not tried.
---@param option OfferedOption
---@return Outcome
local function face_value(option)
  local face = { max_hp = 0, cards = 0, choices = 0, clutter = 0, deaths = 0, wins = 0, fights = 0, peril = 0 }
  face.hp, face.health, face.wealth, face.upkeep = option.heal, 0, 0, 0
  face.relics, face.potions = option.relic and 1 or 0, option.potion and 1 or 0
  face.upgrades, face.removals = option.upgrade and 1 or 0, option.remove and 1 or 0
  face.saves, face.error, face.played, face.once = 0, 0, 0, false
  return face
end

---@param name string
---@param gain string
---@param is_guess? boolean
local function priced(name, gain, is_guess)
  local function score(_, _, found) return found.outcome[gain] * found.prices[gain] end
  ai.option_term { name = name, guess = is_guess, score = score }
end

priced("Relic", "relics", true)
priced("Curses", "clutter", true)
priced("Potion", "potions")
priced("Max HP", "max_hp")
priced("Cards to choose from", "choices", true)
priced("Victory", "wins")

-- A card high on the list is played whenever it is drawn, so its upgrade counts for more.
ai.option_term {
  name = "Upgrade",
  guess = true,
  score = function(option, _, found)
    local held, upgraded = option.held, option.upgraded
    if not (held and upgraded) then return found.outcome.upgrades * found.prices.upgrades end
    local use = held.rank and 1.3 - held.rank / held.ranked or 0
    return found.prices.upgrades * use * math.min(0.4 + math.max(worth.of(upgraded) - worth.of(held), 0) / 6, 1.5)
  end,
}

ai.option_term {
  name = "Removal",
  guess = true,
  score = function(_, _, found) return found.outcome.removals * found.prices.removals end,
}

-- Of the cards in the deck, a bad one is the one to part with, and a good one the one for anything else.
ai.option_term {
  name = "Place on the list",
  guess = true,
  score = function(option, _, found)
    local held, outcome = option.held, found.outcome
    if not held or option.upgrade then return 0 end
    local parts_with_it = option.remove or outcome.cards < 0 or outcome.removals > 0 or outcome.clutter < 0
    return ((held.rank or held.ranked + 10) / held.ranked - 0.5) * (parts_with_it and 30 or -20)
  end,
}

---A deck of this size has room for any card that helps.
local LEAN_DECK = 14

-- The fights show what a card adds to this deck. It will also stand in the way of the better cards to come.
ai.option_term {
  name = "Room for better",
  score = function(option, run, found)
    if not option.outcome or run.acts == 1 then return 0 end
    local surplus = math.max(#run.heroes[option.hero].deck - LEAN_DECK, 0)
    local added = found.outcome.cards - found.outcome.removals
    return -run.weights.bloat * math.min(surplus, 10) * added * (1 - run.floor / math.max(run.floors, 1))
  end,
}

ai.option_term {
  name = "Healing",
  score = function(option, run, found)
    if option.outcome then return found.outcome.hp * found.prices.hp end
    local need = run.floors - run.floor <= 1 and 1 or 2.5 * (1 - run.health) ^ 1.5
    return option.heal / math.sqrt(#run.heroes) * need
  end,
}

ai.option_term { name = "Staying alive", score = function(_, _, found) return found.outcome.health end }
ai.option_term { name = "Coins", score = function(_, _, found) return found.outcome.wealth end }

ai.option_term {
  name = "Between fights",
  score = function(_, run, found)
    return run.weights.upkeep * found.outcome.upkeep * math.max(run.floors - run.floor, 0)
  end,
}

---A first guess is taken to be off by about this many points.
local DOUBT = { card = 20, other = 35 }
---The share of a lasting saving that a potion's is worth.
local ONE_FIGHT = 0.15

---How far the fights that were played move a first guess. The surer their result, the further.
---@param option OfferedOption
---@param run RunSoFar
---@param found Findings
---@return number
local function correction(option, run, found)
  local outcome, weights = found.outcome, run.weights
  if outcome.played == 0 then return 0 end
  local per_hp = weights.saving * (outcome.once and ONE_FIGHT or outlook.time_to_pay(run))
  local guess = outcome.once and outcome.potions * found.prices.potions or found.guess
  local doubt = (option.card or option.held) and DOUBT.card or DOUBT.other
  local sureness = doubt ^ 2 / (doubt ^ 2 + (per_hp * outcome.error) ^ 2)
  return weights.trust * sureness * (per_hp * outcome.saves - guess)
end

---A smaller deck plays unlike any that it will grow into.
local SMALLEST_DECK = 8
local FIRST_FLOORS = 5

---Where the list's rules and the fights disagree about a card, the rules win.
---@param change number
---@param card TriedCard
---@param deck DeckSoFar
---@return number
local function within_the_rules(change, card, deck)
  if #deck.cards < SMALLEST_DECK or (deck.debuffs == 0 and next(card.does.applies)) then return 0 end
  local is_early = deck.floor <= FIRST_FLOORS
  if worth.is_slow(card) and change > 0 then change = is_early and 0 or change * deck.quality ^ 2 end
  return is_early and math.max(-10, math.min(change, 10)) or change
end

ai.option_term {
  name = "Simulation",
  score = function(option, run, found)
    local change = correction(option, run, found)
    return option.card and within_the_rules(change, option.card, found.deck) or change
  end,
}

---The reward terms that guess at what the fights measure.
local FIRST_GUESSES =
  { Priority = true, Floor = true, Synergy = true, ["Gap in the deck"] = true, ["Deck size"] = true }

local options = {}

---@param option OfferedOption
---@param run RunSoFar
---@param prices Gains
---@param deck? DeckSoFar That of the option's hero, if it offers a card.
---@return ScoredTerm[]
function options.score(option, run, prices, deck)
  local found = { outcome = option.outcome or face_value(option), prices = prices, deck = deck, guess = 0 }
  local parts = {}
  if option.card and deck then
    parts = rewards.score(option.card, deck)
    for _, part in ipairs(parts) do
      if FIRST_GUESSES[part.name] then found.guess = found.guess + part.score end
    end
  end
  for _, term in ipairs(terms) do
    local score = term.score(option, run, found) or 0
    if type(score) ~= "number" then error('the option term "' .. term.name .. '" must return a number') end
    if score ~= 0 then parts[#parts + 1] = { name = term.name, score = score } end
    if term.guess then found.guess = found.guess + score end
  end
  return parts
end

return options
