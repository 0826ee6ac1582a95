---@meta
-- A run: rooms on a map, with heroes who keep their HP, cards, relics and potions.

---@class Room
---@field name string Shown on the map, and free for the campaign to read.
---@field icon? string The name of a Lucide icon.
---@field color? string
---@field column? number From 0 to 1, across the map. Defaults to even spacing.
---@field exits? integer[] The rooms of the next floor that it leads to. Defaults to all of them.

---@class CampaignFields
---@field name string What the game calls a run, such as `Expedition`.
---@field map fun(run: Run): Room[][] The floors, first to last. The run is won when the last is left.
---@field enter fun(run: Run, room: Room) Says what happens in a room, with `run:fight` and `run:offer`.
---@field after_fight? fun(run: Run, room: Room) Gives the rewards of a victory.
---@field [string] UnknownField

---Defines the game's run.
---@param fields CampaignFields
function campaign(fields) end

---One thing that an offer lets the player take. Give any of its effects.
---@class OfferOption
---@field label? string Defaults to the name of what it gives.
---@field text? string
---@field icon? string
---@field hero? integer The number of the hero who gets it. Defaults to 1, or for `heal` to every hero.
---@field card? string Adds this card to the deck.
---@field relic? string
---@field potion? string
---@field heal? integer
---@field upgrade? boolean The player then picks a card to upgrade for good.
---@field remove? boolean The player then picks a card to take out of the deck.
---@field [string] UnknownField

---@class RunHero
---@field kind string
---@field hp integer A hero who fell in a fight that was won has 0.
---@field max_hp integer
---@field deck string[]
---@field relics string[]
---@field potions string[]

---@class Run
---@field floor integer From 1.
---@field heroes RunHero[]
---@field fought string[] The encounters so far, oldest first.
local Run = {}

---From 1 to n, from the run's generator.
---@param n integer
---@return integer
function Run:random(n) end

---A number that the run keeps under a name, or 0.
---@param name string
---@return integer
function Run:get(name) end

---Keeps a number for the rest of the run.
---@param name string
---@param n integer
function Run:set(name, n) end

---The encounters of a pool, in order of id.
---@param pool string
---@return { id: string, weight: integer }[]
function Run:encounters(pool) end

---The cards that rewards may offer a hero, in order of id.
---@param hero integer
---@return { id: string, rarity: string, type: string }[]
function Run:card_pool(hero) end

---The potions that rewards may offer, in order of id.
---@return { id: string, rarity: string }[]
function Run:potion_pool() end

---The relics that rewards may offer and that no hero has, in order of id.
---@return { id: string, rarity: string }[]
function Run:relic_pool() end

---Heals a hero at once, a fallen one too.
---@param hero integer
---@param n integer
function Run:heal(hero, n) end

---Adds a fight to what happens in this room.
---@param encounter string
function Run:fight(encounter) end

---Adds a choice to what happens in this room. An offer with no options is left out.
---@param offer { title: string, text?: string, options: OfferOption[], skippable?: boolean }
function Run:offer(offer) end
