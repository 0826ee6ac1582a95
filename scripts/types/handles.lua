---@meta
-- The cells, units and cards that a script is handed. They are read-only: every change goes through `ctx`.

---A cell, counted from 0 at the top left. Wherever one is wanted, a unit stands for its cell.
---@class Cell
---@field x integer
---@field y integer

---@alias Place Cell|Unit

---A walker passes its allies, and pays for each cell that it enters. A jumper passes all but walls, and pays only for its landing. A flyer pays for nothing, and may stop on an obstacle.
---@alias Travel "walk"|"jump"|"fly"

---A cell that a unit could stop on, with the price of the route that has the fewest hazards, and then the least cost.
---@class Route: Cell
---@field hazards integer
---@field cost integer
---@field in_reach boolean It costs no more than the `steps` that were given.
---@field onward_hazards? integer With a `goal`: on the route from here to there.
---@field onward_cost? integer

---What the engine tallies for each unit.
---@alias Tally "cards_played"|"cards_drawn"|"cards_discarded"|"cards_exhausted"|"attacks"|"damage_dealt"|"hp_lost"|"times_hurt"|"block_gained"|"steps"|"kills"

---Picks cards by what they are.
---@alias CardFilter { type?: string, not_type?: string, tag?: string, not_tag?: string, id?: string }

---A dead unit has 0 `hp` and `block`, and no `intent`. It still reports its kind, label, cell, max HP, statuses, counters, cards and tallies. Hits, heals, block, statuses and new cards for it do nothing.
---@class Unit
---@field hp integer
---@field max_hp integer
---@field block integer
---@field energy integer
---@field alive boolean
---@field kind string The id of its kind.
---@field name string
---@field label string Such as `M2`.
---@field number integer The 2 of `M2`.
---@field is_hero boolean It is on the heroes' side.
---@field at Cell? Where it stands, or stood when it died. For a large unit, its top left cell.
---@field size integer The cells along each of its sides.
---@field initiative integer The lowest acts first. Where sides take turns, it orders the monsters.
---@field intent Card? The card that it shows for its next turn.
---@field last_card string? The id of the card that a monster played last.
---@field streak integer How many times running it has played that card.
---@field potions string[]
---@field free_slots integer How many more potions it can hold.
local Unit = {}

---The stacks of a status, or 0.
---@param id string
---@return integer
function Unit:status(id) end

---Whether it has a status.
---@param id string
---@return boolean
function Unit:has(id) end

---The ids of its statuses, in alphabetical order.
---@param only? "debuffs"|"buffs"
---@return string[]
function Unit:statuses(only) end

---Whether its kind has a card of its own with this id.
---@param card string
---@return boolean
function Unit:knows(card) end

---Whether it holds a relic.
---@param id string
---@return boolean
function Unit:has_relic(id) end

---Whether its kind has a tag.
---@param tag string
---@return boolean
function Unit:has_tag(tag) end

---The value of a counter, or 0. One that `holds` something else gives that, or nil.
---@param id string
---@return any
function Unit:counter(id) end

---The cards in one of its piles. The draw pile and the game's own come top first.
---@param pile Pile
---@param filter? CardFilter
---@return Card[]
function Unit:cards(pile, filter) end

---A tally since the round began.
---@param tally Tally
---@return integer
function Unit:this_turn(tally) end

---A tally since the battle began.
---@param tally Tally
---@return integer
function Unit:this_battle(tally) end

---The cards that it has finished playing since the round began, oldest first.
---@param filter? CardFilter
---@return Card[]
function Unit:played(filter) end

---A copy of a card, or a card of the game that has no copy yet.
---@class Card
---@field id string
---@field name string
---@field type string?
---@field rarity string?
---@field cost integer What it costs now. An X or unplayable card gives 0.
---@field fixed_cost boolean Its cost is a number.
---@field upgrades integer
---@field upgradable boolean
---@field attacks boolean One of its actions is an attack.
---@field initiative integer?
---@field pile Pile?
---@field owner Unit?
local Card = {}

---Whether it has a tag or a keyword.
---@param tag string
---@return boolean
function Card:has_tag(tag) end

---The value of a counter on this copy, or 0. One that `holds` something else gives that, or nil.
---@param id string
---@return any
function Card:counter(id) end
