local deck = require("ascent.deck")
local picks = require("picks")
local tale = require("ascent.tale")

---Six pairs, shuffled.
---@param run Run
---@return string[]
local function deal(run)
  local cards = {
    deck.random_card(run, "rare"),
    deck.random_card(run, "uncommon"),
    deck.random_card(run, "common"),
    deck.random_card(run, "uncommon", tale.harsh(run, "colorless", "curse")),
    deck.random_card(run, nil, "curse"),
    "bash",
  }
  return picks.some(run, table.move(cards, 1, 6, 7), 12)
end

---Asks for a place. A card that has been seen keeps its name, so that nobody need take notes.
---@param run Run
---@param cards string[]
---@param seen table<integer, boolean>
---@param gone table<integer, boolean>
---@param tries integer
---@return integer
local function turn_up(run, cards, seen, gone, tries)
  local options = {}
  for place, id in ipairs(cards) do
    local label = seen[place] and run:card(id).name or "Face down"
    options[place] =
      { id = "card_" .. place, label = label, enabled = not gone[place], reason = "It is face up.", data = place }
  end
  local text = "A gremlin deals twelve cards. Turn up two: a pair is yours, like it or not. Tries left: "
    .. tries
    .. "."
  local place = run:choose({ text = text, options = options }).data
  seen[place] = true
  run:tell("You turn up " .. run:card(cards[place]).name .. ".")
  return place
end

event {
  name = "Match and Keep",
  icon = "layout-grid",
  pool = "shrine",
  recurs = true,
  condition = tale.once_an_act("match_and_keep"),
  enter = function(run)
    local cards, seen, gone = deal(run), {}, {}
    for tries = 5, 1, -1 do
      local first = turn_up(run, cards, seen, gone, tries)
      gone[first] = true
      local second = turn_up(run, cards, seen, gone, tries)
      local is_pair = cards[first] == cards[second]
      gone[first], gone[second] = is_pair, is_pair
      if is_pair then run:add_card(1, cards[first]) end
    end
  end,
}
