-- The gift that a run begins with.

local deck = require("ascent.deck")
local hoard = require("ascent.hoard")
local picks = require("picks")
local rewards = require("ascent.rewards")

local blessing = {}

---@class Boon
---@field id string
---@field label string
---@field give fun(run: Run): any
---@field never_with? string A price that it never comes with.

---@param run Run
---@return integer
local function tenth(run) return math.floor(run.heroes[1].max_hp / 10) end

---@param rarity_of fun(run: Run): string
---@param pool? string
---@return fun(run: Run)
local function pick_of_three(rarity_of, pool)
  return function(run)
    local cards, options = run:card_pool(1, pool), {}
    for place = 1, math.min(3, #cards) do
      options[place] = { card = picks.take(run, cards, rarity_of(run)) }
    end
    run:choose { title = "Add a card to your deck", options = options, skippable = true }
  end
end

local function rare() return "rare" end
local function uncommon() return "uncommon" end

---@param run Run
---@return string
local function modest(run) return run:random(100) <= 33 and "uncommon" or "common" end

---@type Boon[]
local CARDS = {
  { id = "pick_card", label = "Pick one of 3 cards", give = pick_of_three(modest) },
  {
    id = "random_rare",
    label = "Gain a random rare card",
    give = function(run) run:add_card(1, deck.random_card(run, "rare")) end,
  },
  { id = "remove", label = "Remove a card", give = deck.remove },
  { id = "upgrade", label = "Upgrade a card", give = deck.upgrade },
  { id = "transform", label = "Transform a card", give = function(run) deck.transform(run, 1) end },
  { id = "pick_colorless", label = "Pick one of 3 colourless cards", give = pick_of_three(uncommon, "colorless") },
}

---@type Boon[]
local GIFTS = {
  { id = "potions", label = "Gain 3 potions", give = function(run) rewards.flat_potions(run, 3) end },
  {
    id = "common_relic",
    label = "Gain a common relic",
    give = function(run) run:add_relic(1, hoard.draw(run, "common")) end,
  },
  { id = "max_hp", label = "Gain a tenth more max HP", give = function(run) run:gain_max_hp(1, tenth(run)) end },
  {
    id = "neows_lament",
    label = "Enemies have 1 HP for 3 fights",
    give = function(run) run:add_relic(1, "neows_lament") end,
  },
  { id = "gold_100", label = "Gain 100 Gold", give = function(run) run:add("gold", 100) end },
}

---@type Boon[]
local PRICES = {
  { id = "max_hp", label = "Lose a tenth of your max HP.", give = function(run) run:gain_max_hp(1, -tenth(run)) end },
  { id = "gold", label = "Lose all your Gold.", give = function(run) run:add("gold", -run:get("gold")) end },
  { id = "curse", label = "Gain a curse.", give = deck.add_curse },
  {
    id = "hp",
    label = "Lose three tenths of your HP.",
    give = function(run) run:lose_hp(1, 3 * math.floor(run.heroes[1].hp / 10)) end,
  },
}

---@type Boon[]
local PRIZES = {
  {
    id = "pick_rare_colorless",
    label = "Pick one of 3 rare colourless cards",
    give = pick_of_three(rare, "colorless"),
  },
  { id = "remove_two", label = "Remove 2 cards", never_with = "curse", give = function(run) deck.remove(run, 2) end },
  {
    id = "rare_relic",
    label = "Gain a rare relic",
    give = function(run) run:add_relic(1, hoard.draw(run, "rare")) end,
  },
  { id = "pick_rare_card", label = "Pick one of 3 rare cards", give = pick_of_three(rare) },
  { id = "gold_250", label = "Gain 250 Gold", never_with = "gold", give = function(run) run:add("gold", 250) end },
  { id = "transform_two", label = "Transform 2 cards", give = function(run) deck.transform(run, 2) end },
  {
    id = "max_hp_large",
    label = "Gain a fifth more max HP",
    never_with = "max_hp",
    give = function(run) run:gain_max_hp(1, 2 * tenth(run)) end,
  },
}

---@param run Run
local function swap_relic(run)
  run:remove_relic(1, "burning_blood")
  run:add_relic(1, hoard.draw(run, "boss"))
end

---@param run Run
---@param boons Boon[]
---@param price? Boon
---@return OfferOption
local function one_of(run, boons, price)
  local open = picks.only(boons, function(boon) return not price or boon.never_with ~= price.id end)
  local boon = open[run:random(#open)]
  local function effect()
    if price then price.give(run) end
    boon.give(run)
  end
  return { id = boon.id, label = boon.label, text = price and price.label, effect = effect }
end

---@param run Run
---@return OfferOption[]
function blessing.options(run)
  return {
    one_of(run, CARDS),
    one_of(run, GIFTS),
    one_of(run, PRIZES, picks.one(run, PRICES)),
    { id = "boss_relic", label = "Gain a boss's relic", text = "Lose Burning Blood.", effect = swap_relic },
  }
end

---@param run Run
function blessing.give(run)
  run:choose {
    title = "At the Foot of the Spire",
    text = "Something very old lies across the first stair. It has sent many up, and it has one gift for each.",
    icon = "sparkles",
    color = "#6fa8dc",
    options = blessing.options(run),
  }
end

return blessing
