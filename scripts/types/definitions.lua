---@meta
-- What a script can define. These files are for editors and are never run.

---A value that differs once the card is upgraded. It may stand for any argument or card field.
---@generic T
---@param base T
---@param upgraded T
---@return T
function up(base, upgraded) end

---A number, or one that is worked out in play.
---@alias Number number|Amount

---Where a card is. A card is `playing` while it resolves, and `gone` once it has left the battle. The id of a `pile` is one too.
---@alias Pile "draw"|"hand"|"discard"|"exhaust"|"playing"|"gone"|string

---A moment of the round. The first two are those of the unit that holds the thing.
---@alias Moment "turn_start"|"turn_end"|"round_end"

---The type of every field that a table does not take, so that an editor marks a misspelt one.
---@alias UnknownField "unknown field"

---@class Action
---@class Targeting
---@class Amount
---@class Condition
---@class Area
---@class CardDefinition

---What every definition has.
---@class Named
---@field name? string The name that players see. Give a name, an id or both.
---@field id? string Defaults to the snake_case of the name.
---@field aliases? string[] Earlier ids, so that a running fight or a save follows a rename.
---@field tags? string[] Free labels, for `has_tag` and card filters.
---@field color? string `"#rrggbb"`.
---@field icon? string The name of a Lucide icon, such as `"flame"`.
---@field art? string A PNG or JPEG file, by its path from the top of the pack.
---@field [string] UnknownField

---What cards and potions do.
---@class Playable
---@field target? Targeting Defaults to the actor.
---@field actions? Action[] Run in order.
---@field play? fun(ctx: Context, vars: table<string, any>) In place of `actions`: called once. It needs `text`.
---@field vars? table<string, any> Values for `play` and `text`.
---@field text? string Replaces the generated text. `{hit}` shows a var, and `{hit:attack}`, `{hit:block}` or `{hit:odds}` shows it with every modifier.
---@field rarity? string A rarity's id. One with a `rank`, such as `common`, joins the reward pool.
---@field attacks? boolean Whether it counts as attacking, for intents and the agent. Defaults to whether its actions or `play` can call `ctx:attack`.
---@field in_pool? boolean|fun(offer: { hero: string, floor: integer }): boolean Whether rewards may offer it.

---@class CardFields: Named, Playable, Hooks, CarriedHooks
---@field type? string A card type, for a hero's card. A monster's card has neither type nor cost.
---@field cost? integer|"X"|"unplayable" In energy.
---@field costs? table<string, integer> Further costs, by resource: `{ heat = 2 }`.
---@field card_cost? fun(ctx: Context, event: Event): number? Returns what this card costs now, given `event.amount`. `ctx.target` is what it is aimed at, or nil before that. It may only look.
---@field initiative? integer Becomes that of the hero who plays it, or of the monster that draws it.
---@field playable? Condition The play is refused unless this holds.
---@field flavor? string A line in italics under its rules.
---@field pool? string Any word. It is then in that `card_pool`, and not in the usual one.
---@field hero? string The one hero kind whose rewards offer it.
---@field upgrades? integer|"unlimited" How often it can be upgraded. Defaults to 1 if it uses `up`, else 0.
---@field listens? "hand"|"anywhere" Where its hooks hear events that are not about the card itself. `anywhere` adds the draw and discard piles, and the game's own.
---@field [string] boolean|UnknownField Any keyword, such as `exhaust = true`.

---Defines a card.
---@param fields CardFields
---@return CardDefinition
function card(fields) end

---@class PotionFields: Named, Playable, Passive, CarriedHooks
---@field campaign? string Only this campaign's pools have it.
---@field between_fights? boolean|RunHook Lets it be used outside fights. With `true` its actions run on its holder, and what would outlast a fight stays. A function runs in their place.
---@field playable? Condition Using it is refused unless this holds.

---Defines a potion: a free action with one use. One with hooks alone cannot be used by hand.
---@param fields PotionFields
function potion(fields) end

---Changes a number: `add` is per stack and comes first, then `multiply`, then functions. A lone `add` or `multiply` may be a function, whose result counts once, with the others of its sort.
---@alias Modifier { add?: number|Worked, multiply?: number|Worked }|Worked

---Works out a number, or returns nil to have no say. It may only look.
---@alias Worked fun(ctx: Context, event: Event): number?

---The lasting rules of a status, relic, potion, tile, counter, unit kind or game.
---@class Passive: Hooks
---@field attack_dealt? Modifier The damage of the owner's attacks.
---@field attack_taken? Modifier The damage of attacks on the owner.
---@field block_gained? Modifier The owner's block from `ctx:block`.
---@field card_cost? Modifier The energy that the owner's cards cost.
---@field odds? Modifier The owner's percentages in `ctx:chance`.
---@field turn_energy? Modifier The energy that the owner starts a turn with.
---@field turn_draw? Modifier The cards that the owner draws at the start of a turn.
---@field move_steps? Modifier The steps of the owner's walks and moves.
---@field forbid? fun(ctx: Context, event: Event): string? Returns why the owner may not play `event.card`.
---@field unplayable_cost? fun(ctx: Context, event: Event): number? Returns the energy for which the owner may play the unplayable `event.card`.
---@field hides_intents? boolean Neither the player nor the agent sees what monsters intend.
---@field lingers? boolean Its hooks outlast the owner's death and the end of the fight, until the card in play has finished.

---@class StatusFields: Named, Passive
---@field text? string The tooltip. `{stacks}` shows the amount. Defaults to the words of its hooks and modifiers, if none is a function.
---@field debuff? boolean Bad for its owner. Lowering a `signed` status counts as a debuff too.
---@field flag? boolean It never has more than one stack.
---@field signed? boolean It can go below zero.
---@field decay? Moment When it loses one stack. One first gained while the monsters act skips that `round_end`.
---@field expires? Moment When it is removed.

---Defines a status. Applying it again adds to its stacks, and at 0 it is gone.
---@param fields StatusFields
function status(fields) end

---@class RelicFields: Named, Passive, CarriedHooks
---@field campaign? string Only this campaign's pools have it.
---@field counter? integer Gives it a counter that starts at this number and lasts the run. The counter has the relic's id, its holder holds it, and the relic shows it.
---@field text? string `{stacks}` shows its counter. Defaults to the words of its hooks and modifiers, if none is a function.
---@field rarity? string A rarity's id. One with a `rank`, such as `common`, joins the reward pool.

---Defines a relic: a rule that a hero keeps for a whole run.
---@param fields RelicFields
function relic(fields) end

---@class TileFields: Named, Passive
---@field text? string The tooltip. `{stacks}` shows the amount.
---@field symbol? string The character that stands for it in a map.
---@field stacks? integer What it starts with on a map, or when placed without a number. Defaults to 1.
---@field solid? boolean It stops steps and sight, as a wall does.
---@field obstacle? boolean It stops a walker, and not sight. A flyer may stop on it.
---@field hazard? boolean Routes go round it if they can. What it does is up to its hooks.
---@field step_cost? integer The steps that it takes to walk onto it. Defaults to 1.
---@field decay? "round_end" It loses one stack each round.

---Defines terrain. The owner of its hooks and modifiers is the unit that stands on it. In `tile` and `upkeep` hooks nobody need stand there, so go by `ctx.cell`.
---@param fields TileFields
function tile(fields) end

---Says how a counter is drawn, by what it holds. It may only look, and nil leaves that part out.
---@alias CounterLook fun(ctx: Context, value: any): string?

---@class CounterFields: Named, Passive
---@field holds? "number"|"unit"|"card"|"cell"|"text" Any but a number is nil until `ctx:set` fills it, lasts one fight at most, and counts as 1 stack. Defaults to `number`.
---@field text? string|CounterLook The tooltip. `{stacks}` shows the value.
---@field icon? string|CounterLook
---@field color? string|CounterLook
---@field resets? "round"|"battle"|"never" When it returns to 0. `round`: once every monster has acted and `on_upkeep` has run. `battle`: when the fight ends. `never` lasts the run on heroes and the cards of their decks, and the fight on anything else. Defaults to `battle`.
---@field scope? "holder"|"run" With `run`, there is one for the whole run, in fights and between them. It then has no hooks, and never resets.
---@field campaign? string For a counter of the run: only this campaign shows it.
---@field inherit? boolean Whether a copy of a card starts with the original's value. Defaults to true.
---@field resource? boolean It is shown beside energy, and cards can cost it.
---@field shown? boolean It is drawn on its holder, or for a counter of the run at the top of every screen.
---@field min? integer
---@field max? integer

---Defines a number that units, card copies, cells or the battle can hold. On a unit, its hooks listen while it is not 0, and elsewhere never: for a cell with hooks, use a tile.
---@param fields CounterFields
function counter(fields) end

---@class PileFields: Named
---@field text? string The tooltip.
---@field shared? boolean There is one for the battle, and not one for each unit.
---@field hidden? boolean Its order is a secret, as a draw pile's is.
---@field deck? string The id of the deck that it starts with. A hidden one is shuffled.

---Defines a further pile. Its id works wherever a pile's does.
---@param fields PileFields
function pile(fields) end

---@class DelayedFields: Named
---@field text? string The tooltip of its marks. `{stacks}` shows the amount that it was scheduled with.
---@field run fun(ctx: Context) Gets the actor, target, cells and stacks that it was scheduled with.

---Defines an effect for `ctx:schedule`. It runs at the start of a later turn of its actor, dead or alive.
---@param fields DelayedFields
function delayed(fields) end

---@class KeywordFields: Named, Hooks
---@field text? string The tooltip.
---@field after_play? Pile Where the card goes once played.
---@field at_turn_end? Pile Where the card goes if it is still in hand. `hand` keeps it.
---@field starts_on_top? boolean The card starts a battle on top of the draw pile.
---@field listens? "hand"|"anywhere" As for a card.
---@field card_cost? fun(ctx: Context, event: Event): number? As for a card.

---Defines a keyword. Its id becomes a card field, and its hooks become those of the card.
---@param fields KeywordFields
function keyword(fields) end

---@class CardTypeFields: Named
---@field text? string
---@field after_play? Pile Where its cards go once played. Defaults to `discard`.
---@field starts_in? Pile Where its cards start a fight. Defaults to `draw`.
---@field clutter? boolean Its cards are put in a deck to get in the way, and are never ranked or upgraded by choice.

---Defines a type of hero card.
---@param fields CardTypeFields
function card_type(fields) end

---@class RarityFields: Named
---@field text? string
---@field rank? integer Its place among the rarities that rewards offer, from 1 for the commonest. Without it, they never do.

---Defines a rarity for cards, potions and relics. Its `color` is that of the ribbon on a card.
---@param fields RarityFields
function rarity(fields) end

---One card id, or weights by card id.
---@alias Odds string|table<string, number>

---How a monster with no piles picks its next card. The first rule that applies decides.
---@class MoveTable
---@field opener? string|string[]|fun(ctx: Context): string Played first, in order.
---@field after_two? table<string, Odds> By the card that was just played twice running.
---@field after? table<string, Odds> By the card that was just played.
---@field cycle? string[] Played in order, again and again.
---@field weights? table<string, number> The usual odds.
---@field max_streak? integer|table<string, integer> How often a card from `weights` may come up running.
---@field [string] UnknownField

---@class UnitFields: Named, Passive
---@field hp integer|integer[] A number, or `{ least, most }`.
---@field text? string What the tooltip says of it.
---@field block? integer What it starts with.
---@field statuses? table<string, integer|integer[]> What it starts with.
---@field size? integer From 1 to 8. It covers a square with that side, or on hexes a triangle.
---@field initiative? integer What it starts with. Defaults to 0.
---@field figure? string The figure that draws it. Defaults to the one with its own id.

---What changes in a monster from a level of difficulty up. Statuses that it does not name stay.
---@class Harder
---@field hp? integer|integer[]
---@field block? integer
---@field statuses? table<string, integer|integer[]>
---@field deck? string|MoveTable|fun(ctx: Context): string
---@field [string] UnknownField

---@class MonsterFields: UnitFields
---@field by_difficulty? table<integer, Harder> By level, from 1 to 100: `{ [7] = { hp = 60 } }`.
---@field cards? CardDefinition[] Cards of its own, whose ids are scoped to this kind.
---@field deck? string|MoveTable|fun(ctx: Context): string A deck's id, a move table, or a function that returns the next card's id. Defaults to one of each of its own cards.

---Defines a kind of unit that plays its own deck.
---@param fields MonsterFields
function monster(fields) end

---@class HeroFields: UnitFields, RunHooks
---@field deck? string The id of its starting deck.
---@field relics? string[] What it starts a run with.

---Defines a kind of unit that the player commands.
---@param fields HeroFields
function hero(fields) end

---One shape, with the origin at the top left. A figure's box is 100 by 100. Give one of the first four fields.
---@class Shape
---@field ellipse? number[] `{ x, y, x_radius, y_radius }`.
---@field glow? number[] As `ellipse`, but it fades towards its edge.
---@field polygon? number[] `{ x1, y1, x2, y2, ... }`, filled.
---@field line? number[] `{ x1, y1, x2, y2, ... }`, stroked.
---@field width? number Of a line. Defaults to 3.
---@field color? string `"#rrggbb"` or `"#rrggbbaa"`. Defaults to the unit's colour.
---@field shade? number From -1 (black) to 1 (white), mixed into the colour.
---@field mirror? boolean Draws it again, flipped left to right.
---@field [string] UnknownField

---@class FigureFields: Named
---@field text? string
---@field shapes Shape[] Back to front. Feet rest near y = 95.
---@field scale? number How large it is drawn beside others. Defaults to 1.

---Defines a drawing for units.
---@param fields FigureFields
function figure(fields) end

---@class GameFields: Named, Passive
---@field text? string One line for the menu.
---@field party string[] The hero kinds that a fight or a run starts with.
---@field encounter? string The fight that opens by default. Without one, a run starts.
---@field campaign? string The default campaign. Without it, the first that is defined. A pack's own campaign takes its place.
---@field energy? integer For each hero, each turn. Defaults to 3.
---@field draw? integer Cards for each hero, each turn. Defaults to 5.
---@field hand_limit? integer Defaults to 10.
---@field potion_slots? integer Defaults to 3.
---@field walk? { cost: integer, steps: integer } What a hero's walk costs and covers. Without it there is no walking.
---@field intents? boolean Each monster shows its next card.
---@field turn_order? "sides"|"initiative" With `initiative`, units of both sides act one by one, the lowest first. Defaults to `sides`.
---@field monsters_lose_block? "own_turn"|"together" Defaults to `own_turn`.
---@field lock_attacks? boolean The attacker's `add` and `multiply` modifiers are fixed when a card is played.
---@field dying_finish_cards? boolean A unit that dies in mid-card still runs its other actions, though it lands no more attacks.
---@field hero_word? string What card text calls a hero. Defaults to `Hero`.
---@field monster_word? string What card text calls a monster. Defaults to `Enemy`.

---Defines the game's own rules. Its hooks hear every unit.
---@param fields GameFields
function game(fields) end

---Changes only the given fields of a definition from the root or an earlier pack.
---@class Patch
---@field card fun(id: string, fields: table)
---@field status fun(id: string, fields: table)
---@field monster fun(id: string, fields: table)
---@field hero fun(id: string, fields: table)
---@field potion fun(id: string, fields: table)
---@field relic fun(id: string, fields: table)
---@field tile fun(id: string, fields: table)
---@field counter fun(id: string, fields: table)
---@field delayed fun(id: string, fields: table)
---@field pile fun(id: string, fields: table)
---@field keyword fun(id: string, fields: table)
---@field card_type fun(id: string, fields: table)
---@field rarity fun(id: string, fields: table)
---@field figure fun(id: string, fields: table)
---@field agent fun(id: string, fields: table)
---@field sound fun(id: string, fields: table)
---@field theme fun(fields: ThemeFields) The same as `theme`.
---@field game fun(fields: table)
---@field campaign fun(id: string|table, fields?: table) Without an id, it patches the last pack's campaign, or else the game's first, and makes that the default.
---@field event fun(id: string, fields: table)
---@field room fun(id: string, fields: table)
---@field rule fun(id: string, fields: table)
patch = {}
