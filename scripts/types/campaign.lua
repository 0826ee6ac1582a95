---@meta
-- What a run is made of: campaigns, rooms, events, rules, and the hooks that listen between fights.

---One room of a map, as `map` gives it.
---@class MapRoom
---@field kind? string The id of a `room`, which gives it its script, name, text, icon and colour.
---@field name? string Shown on the map, and free for the campaign to read. A room with no `kind` needs one.
---@field text? string What the map says of it.
---@field encounter? string The map names this fight. If no `enter` applies to the room, it is fought there.
---@field icon? string The name of a Lucide icon.
---@field color? string
---@field column? number From 0 to 1, across the map. Defaults to even spacing.
---@field exits? integer[] The rooms of the next floor that it leads to. Defaults to all of them.

---A room, as a script is told of it on entering.
---@class Room: MapRoom
---@field last? boolean It is on the last floor of the last act.
---@field off_path? boolean No exit led to it: see `run:open_paths`.

---@class CampaignFields: Named
---@field text? string One line for the start screen.
---@field heroes? string[] The heroes that the player picks from. Without it, the party is the game's.
---@field party_size? integer How many of `heroes` are picked. Defaults to 1.
---@field difficulties? (string|{ name: string, text?: string })[] The levels, from 0 up.
---@field acts? integer Defaults to 1. The run is won when the last floor of the last act is left.
---@field start? fun(run: Run) Runs once, before the first map. It may ask questions.
---@field map fun(run: Run): MapRoom[][] The floors of an act, first to last. It is called as each act begins.
---@field enter? fun(run: Run, room: Room) What happens in a room whose `kind` has no `enter` of its own.
---@field after_fight? fun(run: Run, room: Room) Gives the rewards of a victory in a fight from `run:fight`.

---Defines a run. Its `name` is what the game calls one, such as `Expedition`. A game may have several.
---@param fields CampaignFields
function campaign(fields) end

---What can be drawn from a pool.
---@class Drawn: Named
---@field pool? string Any word. Without one, it is in the pool that a draw with no name uses.
---@field weight? integer Its odds against the others of its pool. Defaults to 1, and with 0 it is never drawn.
---@field condition? fun(run: Run): boolean It is drawn only while this holds. It may only look.

---@class RoomFields: Drawn
---@field text? string What the map says of it.
---@field enter? fun(run: Run, room: Room) Defaults to the campaign's.
---@field after_fight? fun(run: Run, room: Room) Defaults to the campaign's.

---Defines a kind of room. A map names it in `kind`, or draws it with `run:draw_room`.
---@param fields RoomFields
function room(fields) end

---@class EventFields: Drawn
---@field text? string A note for designers. The player reads the `text` of each question.
---@field once? boolean It is never drawn again in a run. Any other event may be, once its pool has no new one.
---@field recurs? boolean It is drawn again as readily as a new one.
---@field enter fun(run: Run, room: Room?) Its questions take its name, icon, colour and art unless they give their own.

---Defines an event. `run:draw_event` draws it, and `run:event` plays it.
---@param fields EventFields
function event(fields) end

---@class GameRuleFields: Named, Passive, RunHooks
---@field text? string The tooltip. Defaults to the words of its hooks and modifiers, if none is a function. A rule with no text is not shown.
---@field campaign? string It holds throughout the runs of this campaign.
---@field difficulty? integer It holds from this level up. With 0, it holds in every run and fight.
---@field progress? fun(ctx: Context): number Makes it an objective: how far the heroes have come, from 0 to 1. The window shows it, and the agent steers by it. It may only look, and the actor is the first living hero.

---Defines a rule that no unit holds. Its hooks hear every unit, as the game's do. One with no `campaign` or `difficulty` holds only in the fights whose `rules` list it.
---@param fields GameRuleFields
function rule(fields) end

---What a hook between fights is told. It has only the fields that its hook names, with `hero` and `this`.
---@class RunEvent
---@field hero integer The number of the hero who holds the hook. For a rule, the hero whom the event is about, or else 1.
---@field this DeckCard For a hook on a card: that copy.
---@field amount integer A `before_` hook may change it.
---@field card string An id, such as `bash+`. `before_new_card` may change it.
---@field counter string
---@field room Room
---@field offer Offer
---@field tag string? The `tag` of the offer that a price is in.
---@field option OfferOption The option that a price is for.
local RunEvent = {}

---In a `before_` hook: stops the event from happening. Later `before_` hooks do not hear it.
function RunEvent:cancel() end

---@alias RunHook fun(run: Run, event: RunEvent)

---The rules of a relic, card, potion, hero or rule between fights. They run by `order`, then rules first, then hero by hero. Those about HP and cards hear only of their own hero.
---@class RunHooks
---@field on_room? RunHook The party enters `room`. It runs before `enter`.
---@field on_offer? RunHook A question is about to be asked. Change `offer`, and add to, change or remove its `options`.
---@field price? { add?: number, multiply?: number }|fun(run: Run, event: RunEvent): number? Changes every `cost`, rounded down. A function is told `amount`, `counter`, `tag` and `option`, returns the new price, and may only look.
---@field before_new_card? RunHook `card` is about to join the deck.
---@field on_new_card? RunHook `card` has joined the deck.
---@field before_run_heal? RunHook The hero is about to heal `amount`.
---@field on_run_heal? RunHook The hero has healed `amount`.
---@field before_run_hp_loss? RunHook The hero is about to lose `amount` HP.
---@field on_run_hp_loss? RunHook The hero has lost `amount` HP.
---@field before_run_death? RunHook The hero has reached 0 HP. If it is cancelled, the hero has `amount` HP, and at least 1.
---@field before_run_counter? RunHook `run:add` or a cost is about to change `counter` by `amount`.
---@field on_run_counter? RunHook `run:add` or a cost has changed `counter` by `amount`.

---@class CarriedHooks: RunHooks
---@field on_pickup? RunHook A hero gains it. For a starting relic, that is as the run begins.
---@field on_drop? RunHook A hero loses it between fights.
