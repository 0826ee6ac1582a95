---@meta
-- The greedy agent's priorities. The host tries each legal move on a copy, and these functions say what it is worth.

---What one move would do. Every field is a number.
---@class MoveMeasures
---@field cost number The energy that it takes.
---@field damage number The HP that monsters lose.
---@field broken number The block that monsters lose.
---@field kills number
---@field victory number 1 if it wins the fight.
---@field hp number The change in the heroes' HP.
---@field block number The block gained that the next attacks would use up.
---@field cards number The cards that come into a hand.
---@field buffs number The stacks of statuses that help the heroes, less those that harm them.
---@field lasting number How many tiles, delayed effects, summons and cards it adds to the fight.
---@field progress number How much nearer the objectives come, where each goes from 0 to 1.
---@field closer number How many steps nearer the hero comes to a monster.
---@field openings number How many more of the hero's cards then have a monster in reach.
---@field had_opening number 1 if one of them has a monster in reach already.
---@field potion number 1 if it uses up a potion.
---@field health number The share of their HP that the heroes have, from 0 to 1.

---What an option of an offer gives. Every field is a number.
---@class OfferMeasures
---@field card number 1 if it adds a card.
---@field rarity number The `rank` of that card's rarity: 1 for common, 2 for uncommon, 3 for rare.
---@field deck_size number Of the hero who gets it.
---@field relic number
---@field potion number
---@field heal number The HP that it would really restore.
---@field upgrade number
---@field remove number
---@field health number The share of their HP that the heroes have, from 0 to 1.

---@class AgentFields
---@field id "simple"
---@field play fun(move: MoveMeasures): number The best move is made if it is worth more than 0. Else the turn ends.
---@field offer fun(option: OfferMeasures): number The best option is taken. An offer is skipped if none is worth more than 0.
---@field life? integer The HP that a hero's fall counts as in `move.hp`, on top of what is lost.
---@field [string] UnknownField

---Defines the priorities of the `simple` agent.
---@param fields AgentFields
function agent(fields) end
