---@meta
-- `run`: what a script sees and does between fights. A hero is named by its number in `run.heroes`.

---One thing that a question lets the player take. Give any of its effects.
---@class OfferOption
---@field id? string Names it for the script, the console and saves. Where it has none, those last two use the id of what it gives, or of its label.
---@field label? string Defaults to the name of what it gives.
---@field text? string
---@field icon? string
---@field cost? table<string, integer> By counter of the run: `{ gold = 30 }`. An option that costs too much is shown and refused.
---@field enabled? boolean With `false`, it is shown and refused.
---@field reason? string What the player is told while it is not `enabled`.
---@field hero? integer The number of the hero who gets it. Defaults to 1, or for `heal`, `upgrade` and `remove` to every hero.
---@field card? string Adds this card to the deck.
---@field relic? string
---@field potion? string
---@field heal? integer
---@field upgrade? boolean The player then picks a card to upgrade for good, or goes back and pays nothing.
---@field remove? boolean The player then picks a card to take out of the deck, or goes back and pays nothing.
---@field effect? fun(run: Run): boolean? Runs once the cost is paid and the rest is given. If it returns `false`, all that is undone, and the question is asked again.
---@field data? any Free for the script.
---@field [string] UnknownField

---A question.
---@class Offer
---@field title? string Defaults to the name of the event or the room.
---@field text? string
---@field options OfferOption[] With none, nothing is asked.
---@field skippable? boolean The player may take nothing. That is always so when every option is refused.
---@field tag? string Any word, by which `on_offer` and `price` know it, such as `"shop"`.
---@field icon? string
---@field color? string
---@field art? string A PNG file, by its path from the top of the pack.
---@field [string] UnknownField

---How a run sets a fight up.
---@class FightSetup
---@field rules? string[] Rules that hold in this fight.
---@field room? "monster"|"elite"|"boss" In place of the encounter's own.
---@field hero_statuses? table<string, integer> What each hero starts with.
---@field monster_statuses? table<string, integer> What each monster starts with.
---@field [string] UnknownField

---A copy of a hero, as it was when `run.heroes` was read.
---@class RunHero
---@field kind string
---@field name string
---@field hp integer A hero who fell in a fight that was won has 0.
---@field max_hp integer
---@field deck string[]
---@field relics string[]
---@field potions string[]
---@field potion_slots integer

---A card of the game.
---@class CardFacts
---@field id string With its upgrade, such as `bash+`.
---@field base_id string Without its upgrade.
---@field name string
---@field type string
---@field rarity string?
---@field tags string[]
---@field upgrades integer
---@field upgradable boolean
---@field pool string?

---One card of a hero's deck.
---@class DeckCard: CardFacts
---@field hero integer
---@field place integer In the hero's `deck`.

---Which cards of a deck are meant. A function may only look.
---@alias DeckFilter CardFilter|fun(card: DeckCard): boolean

---@class DeckQuestion
---@field title? string
---@field text? string
---@field hero? integer Defaults to every hero.
---@field filter? DeckFilter
---@field purpose? "upgrade"|"remove" Tells the player and the agent what the card is for. With `upgrade`, only cards that have one are shown, as they would become.
---@field skippable? boolean Whether the player may go back. Defaults to true.
---@field [string] UnknownField

---@class Run
---@field floor integer From 1, and on through the acts. It is 0 before the first room.
---@field act integer From 1.
---@field difficulty integer From 0.
---@field heroes RunHero[]
---@field fought string[] The encounters so far, oldest first.
local Run = {}

---Asks, takes the cost, gives what the option names, and returns that option. Returns nil if the player took nothing.
---@param offer Offer
---@return OfferOption
function Run:choose(offer) end

---Asks for a card of a deck, and changes nothing. Returns nil if there is none, or if the player goes back.
---@param question? DeckQuestion
---@return DeckCard?
function Run:pick_card(question) end

---Plays a fight, and returns once it is won: true, or false if the party fled. A defeat ends the run. It does not call `after_fight`.
---@param encounter string
---@param setup? FightSetup
---@return boolean
function Run:battle(encounter, setup) end

---Queues a fight for after this room's function has returned. A victory calls `after_fight`.
---@param encounter string
---@param setup? FightSetup
function Run:fight(encounter, setup) end

---Queues a question for after this room's function has returned.
---@param offer Offer
function Run:offer(offer) end

---Shows the player a line on the next screen, beside the changes to the party.
---@param text string
function Run:tell(text) end

---Plays an event to its end.
---@param id string
function Run:event(id) end

---Draws an event by weight, among those whose condition holds. Returns nil if there is none.
---@param pool? string
---@return string?
function Run:draw_event(pool) end

---Draws a kind of room by weight, among those whose condition holds. Returns nil if there is none.
---@param pool? string
---@return string?
function Run:draw_room(pool) end

---Lets the party go next to any room of the next floor, whatever the exits.
function Run:open_paths() end

---Ends the run in victory, at once.
---@param cause? string What the ending says. Defaults to the name of the event or the room.
function Run:win(cause) end

---Ends the run in defeat, at once.
---@param cause? string What the ending says. Defaults to the name of the event or the room.
function Run:lose(cause) end

---From 1 to n, from the run's generator.
---@param n integer
---@return integer
function Run:random(n) end

---A counter of the run, or any other number that it keeps under a name, or 0.
---@param name string
---@return integer
function Run:get(name) end

---Keeps a number for the rest of the run. No hook hears of it.
---@param name string
---@param n integer
function Run:set(name, n) end

---Adds to a number. If it is a counter of the run, hooks hear of it, and the player is told if it is `shown`.
---@param name string
---@param n integer
function Run:add(name, n) end

---Heals a hero, a fallen one too.
---@param hero integer
---@param n integer
function Run:heal(hero, n) end

---With every hero at 0 HP, the run is lost.
---@param hero integer
---@param n integer
function Run:lose_hp(hero, n) end

---A gain also heals that much. Below 0 it is a loss, which leaves at least 1.
---@param hero integer
---@param n integer
function Run:gain_max_hp(hero, n) end

---What a card is, by an id such as `bash+`.
---@param id string
---@return CardFacts
function Run:card(id) end

---The cards of a hero's deck, or of every deck.
---@param hero? integer
---@param filter? DeckFilter
---@return DeckCard[]
function Run:cards(hero, filter) end

---Returns the card as it joined the deck, or nil if a hook refused it.
---@param hero integer
---@param card string|{ id: string }
---@return DeckCard?
function Run:add_card(hero, card) end

---Takes a hero and a card's id, or a `DeckCard` alone. Returns false if the deck has no such card.
---@param hero integer|DeckCard
---@param card? string|DeckCard
---@return boolean
function Run:remove_card(hero, card) end

---The card is named as for `remove_card`. Returns false if there is none, or if it has no further upgrade.
---@param hero integer|DeckCard
---@param card? string|DeckCard
---@return boolean
function Run:upgrade_card(hero, card) end

---The card is named as for `remove_card`. The copy has its upgrades and its counters.
---@param hero integer|DeckCard
---@param card? string|DeckCard
---@return DeckCard?
function Run:copy_card(hero, card) end

---Replaces a card, named as for `remove_card`, with the one named after it. Without that, it draws another from `card_pool`.
---@param hero integer|DeckCard
---@param card? string|DeckCard
---@param into? string
---@return DeckCard?
function Run:transform_card(hero, card, into) end

---The value of a counter on a hero or on a card of a deck.
---@param holder integer|DeckCard
---@param counter string
---@return integer
function Run:counter(holder, counter) end

---Unless the counter `resets` never, it lasts into the next fight and no further. Returns false if the card has left the deck.
---@param holder integer|DeckCard
---@param counter string
---@param n integer
---@return boolean
function Run:set_counter(holder, counter, n) end

---As `set_counter`, but it adds.
---@param holder integer|DeckCard
---@param counter string
---@param n integer
---@return boolean
function Run:add_counter(holder, counter, n) end

---The number of the first hero who has a relic, or nil.
---@param relic string
---@return integer?
function Run:has_relic(relic) end

---Gives a hero a relic, and runs its `on_pickup`.
---@param hero integer
---@param relic string
function Run:add_relic(hero, relic) end

---Returns false if the hero does not have it.
---@param hero integer
---@param relic string
---@return boolean
function Run:remove_relic(hero, relic) end

---The new relic takes the place of the old. Returns false, and gives nothing, if the hero does not have the old.
---@param hero integer
---@param old string
---@param new string
---@return boolean
function Run:swap_relic(hero, old, new) end

---Returns false if every slot is full.
---@param hero integer
---@param potion string
---@return boolean
function Run:add_potion(hero, potion) end

---Returns false if the hero does not have it.
---@param hero integer
---@param potion string
---@return boolean
function Run:remove_potion(hero, potion) end

---Returns false, and gives nothing, if the hero does not have the old.
---@param hero integer
---@param old string
---@param new string
---@return boolean
function Run:swap_potion(hero, old, new) end

---Below 0 it takes slots away, and potions that no longer fit are lost. A hero has 0 to 100.
---@param hero integer
---@param n integer
function Run:add_potion_slots(hero, n) end

---The encounters of a pool, in order of id.
---@param pool string
---@return { id: string, weight: integer }[]
function Run:encounters(pool) end

---The cards that rewards may offer a hero, or those that name a `pool`, in order of id.
---@param hero integer
---@param pool? string
---@return { id: string, rarity: string, type: string }[]
function Run:card_pool(hero, pool) end

---The potions that rewards may offer, in order of id.
---@return { id: string, rarity: string }[]
function Run:potion_pool() end

---The relics that no hero has, in order of id: those of one rarity, or else all that rewards may offer.
---@param rarity? string
---@return { id: string, rarity: string, tags: string[] }[]
function Run:relic_pool(rarity) end
