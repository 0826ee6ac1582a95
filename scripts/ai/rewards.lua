-- What a card is worth to a deck. One that scores 0 or less is skipped.

local archetypes = require("archetypes")
local replacing = require("replacing")
local worth = require("worth")

---@type RewardTerm[]
local terms = {}

---Adds a term to the score of every card on offer, or replaces the one with its name.
---@param term RewardTerm
function ai.reward_term(term)
  if type(term.name) ~= "string" or type(term.score) ~= "function" then
    error("a reward term needs a `name` and a `score` function", 2)
  end
  replacing.put(terms, term, "name")
end

---From the top of the priority list to the bottom.
local BEST, WORST = 65, -35
local ROOMY_DECK = 20
---Attacks and blocks beyond the basic ones that make a deck solid.
local SOLID_ATTACKS, SOLID_BLOCKS = 2, 1

ai.reward_term {
  name = "Priority",
  score = function(card, deck)
    return deck.list * (card.rank and BEST + (WORST - BEST) * (card.rank - 1) / card.ranked or WORST)
  end,
}

ai.reward_term {
  name = "Synergy",
  score = function(card, deck)
    local archetype = deck.archetype
    if not archetype then return 0 end
    local gain = 2 * archetypes.payoff(archetype, card) + (archetype.enables(card) and 4 or 0)
    return deck.list * math.min(deck.depth, 1.5) * gain
  end,
}

-- Early on, a card has to help in the very next fight. Later, a deck that can stand a slow turn wants to scale.
ai.reward_term {
  name = "Floor",
  score = function(card, deck)
    if not worth.is_slow(card) then return 0 end
    local lateness = math.max(0, math.min(1, (deck.progress * deck.acts - 1 / 3) / 0.29))
    local ready = deck.quality ^ 2 * (20 + 2 * math.min(worth.later(card.does), 20))
    return deck.list * (-10 * (1 - lateness) + lateness * ready)
  end,
}

ai.reward_term {
  name = "Gap in the deck",
  score = function(card, deck)
    local does = card.does
    local debuffs = deck.debuffs == 0 and next(does.applies) and does.later_damage > 0
    local hits = deck.attacks < SOLID_ATTACKS and does.damage > 0
    local blocks = deck.blocks < SOLID_BLOCKS and does.block > 0
    return card.rank and card.rank < card.ranked * 0.7 and (debuffs and 15 or (hits or blocks) and 4) or 0
  end,
}

ai.reward_term { name = "Deck size", score = function(_, deck) return -1.5 * math.max(#deck.cards - ROOMY_DECK, 0) end }

ai.reward_term {
  name = "Copies",
  score = function(card, deck)
    local copies = deck.copies[card.id] or 0
    return card.max_copies and copies >= card.max_copies and -1000 or -2 * copies
  end,
}

local rewards = {}

---@param cards TriedCard[]
---@param run RunSoFar
---@return DeckSoFar
function rewards.size_up(cards, run)
  local deck = { cards = cards, copies = {}, attacks = 0, blocks = 0, debuffs = 0, floor = run.floor }
  for _, card in ipairs(cards) do
    local does, is_plain = card.does, card.rarity == "basic" and card.upgrades == 0
    deck.copies[card.id] = (deck.copies[card.id] or 0) + 1
    if does.damage > 0 and not is_plain then deck.attacks = deck.attacks + 1 end
    if does.block > 0 and not is_plain then deck.blocks = deck.blocks + 1 end
    if next(does.applies) and does.later_damage > 0 then deck.debuffs = deck.debuffs + 1 end
  end
  deck.quality = (math.min(deck.attacks / SOLID_ATTACKS, 1) + math.min(deck.blocks / SOLID_BLOCKS, 1)) / 2
  deck.progress = run.floor / math.max(run.floors, 1)
  deck.acts, deck.list = run.acts, run.weights.list
  deck.archetype, deck.depth = archetypes.detect(cards)
  return deck
end

---@param card TriedCard
---@param deck DeckSoFar
---@return ScoredTerm[]
function rewards.score(card, deck)
  local parts = {}
  for _, term in ipairs(terms) do
    local score = term.score(card, deck) or 0
    if type(score) ~= "number" then error('the reward term "' .. term.name .. '" must return a number') end
    if score ~= 0 then parts[#parts + 1] = { name = term.name, score = score } end
  end
  return parts
end

return rewards
