-- Every attack turns over a card that changes its damage. Each delver has a deck of them, and the monsters share one.

pile { name = "Fortune", text = "Each of your attacks turns over the top card.", icon = "clover", hidden = true }
pile { name = "Spent Fortune", text = "Shuffled back after a Fumble or a Perfect Blow.", icon = "history" }
pile {
  name = "Omens",
  text = "Each attack of a monster turns over the top card.",
  icon = "eye",
  shared = true,
  hidden = true,
  deck = "omens",
}
pile {
  name = "Spent Omens",
  text = "Shuffled back after a Fumble or a Perfect Blow.",
  icon = "history",
  shared = true,
  hidden = true,
}

card_type { name = "Fortune", color = "#5fb3b3", icon = "clover", starts_in = "fortune", clutter = true }

---@class Fortune
---@field name string
---@field shown string What pops up over the attacker.
---@field text string
---@field add? integer
---@field times? integer With it, the spent cards are shuffled back.
---@field inflicts? string

---@type table<string, Fortune>
local fortunes = {
  fumble = { name = "Fumble", shown = "Miss", text = "The attack misses. Reshuffle.", times = 0 },
  slip = { name = "Slip", shown = "-2", text = "The attack deals 2 less.", add = -2 },
  graze = { name = "Graze", shown = "-1", text = "The attack deals 1 less.", add = -1 },
  even_odds = { name = "Even Odds", shown = "+0", text = "The attack is unchanged.", add = 0 },
  edge = { name = "Edge", shown = "+1", text = "The attack deals 1 more.", add = 1 },
  opening = { name = "Opening", shown = "+2", text = "The attack deals 2 more.", add = 2 },
  windfall = { name = "Windfall", shown = "+4", text = "The attack deals 4 more.", add = 4 },
  nick = { name = "Nick", shown = "+1 Bleed", text = "1 more damage, and 2 Bleed.", add = 1, inflicts = "bleed" },
  perfect_blow = { name = "Perfect Blow", shown = "×2", text = "The attack deals double. Reshuffle.", times = 2 },
}

---@param fortune Fortune
---@return boolean
local function is_bad(fortune) return fortune.times == 0 or (fortune.add or 0) < 0 end

for id, fortune in pairs(fortunes) do
  card {
    id = id,
    name = fortune.name,
    type = "fortune",
    rarity = "special",
    cost = "unplayable",
    text = fortune.text,
    icon = is_bad(fortune) and "trending-down" or fortune.add == 0 and "equal" or "trending-up",
  }
end

---@param ctx Context
---@param hit Event
local function turn_over(ctx, hit)
  local attacker = hit.source
  local deck = attacker.is_hero and "fortune" or "omens"
  local spent, top = "spent_" .. deck, attacker:cards(deck)[1]
  local fortune = top and fortunes[top.id]
  if not fortune then return end
  ctx:move_card(top, spent)
  ctx:say(attacker, fortune.shown, is_bad(fortune) and "#e08a8a" or "#9fe0c0")
  hit.amount = math.max(0, (hit.amount + (fortune.add or 0)) * (fortune.times or 1))
  if fortune.inflicts then ctx:apply(hit.target, fortune.inflicts, 2) end
  if not fortune.times and #attacker:cards(deck) > 0 then return end
  for _, used in ipairs(attacker:cards(spent)) do
    ctx:move_card(used, deck, "bottom")
  end
  ctx:shuffle(attacker, deck)
end

rule { id = "fortunes", difficulty = 0, before_any_attack = turn_over }
