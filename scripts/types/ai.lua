---@meta
-- The optimized agent's scripts, in scripts/ai/. They have `ai` and `require`, and none of the game's own globals.

---The position that a search starts from, for the hero whose turn it plans.
---@class Turn
---@field risk string The name of the hero's risk band.
---@field elite boolean The room is an elite's or a boss's.
---@field room "monster"|"elite"|"boss"
---@field round integer
---@field incoming integer What the monsters would deal this round if nobody blocked.
---@field objectives integer How many rules of this fight have a `progress`.
---@field foreseen boolean The game shows intents, so `incoming` is known and not a guess.
---@field grid boolean
---@field monsters integer How many are alive.
---@field monster_hp integer Of all together.
---@field weakest integer The least HP that a monster has.
---@field healthiest integer The most.
---@field heroes integer How many are alive.
---@field hp integer
---@field max_hp integer
---@field health number `hp` over `max_hp`.
---@field block integer Of all heroes together.
---@field energy integer
---@field playable integer How many cards in the hand can be played, copies included.
---@field potions integer
---@field effort integer The nodes that the rollouts of this search may take.
---@field in_run boolean The fight is part of a run.
---@field spends_potions boolean `balance` is measuring a potion, so it is not to be saved for later.
---@field weights table<string, number> Those of `ai.weight`, by name.

---@alias Measure "hp"|"max_hp"|"peril"|"deaths"|"damage"|"broken"|"kills"|"victory"|"fled"|"defeat"|"buffs"|"debuffs"|"lasting"|"distance"|"powers"|"cards"|"potions"|"plays"|"progress"|"wealth"|"growth"|"supplies"|"debt"

---A sequence of moves, and how it changes the fight once the monsters have acted.
---@class Line
---@field hp integer The change in the heroes' HP.
---@field max_hp integer The change in their max HP.
---@field peril number The change in the sum of each hero's missing HP squared, over max HP.
---@field deaths integer Heroes who fall.
---@field damage integer The HP that monsters lose.
---@field broken integer The block that they lose.
---@field kills integer
---@field victory integer 1 or 0.
---@field fled integer 1 or 0.
---@field defeat integer 1 or 0.
---@field buffs integer Stacks gained that help the heroes, less those that harm them.
---@field debuffs integer Stacks gained that harm the monsters, less those that help them.
---@field lasting integer Tiles, delayed effects and allies added.
---@field progress number How much nearer the objectives have come, where each goes from 0 to 1.
---@field distance integer The steps that the hero ends from having a monster in range.
---@field powers number The energy spent on cards that leave the fight when played.
---@field cards number The cards drawn. One counts less with less energy left.
---@field potions integer
---@field plays integer Cards, potions and walks.
---@field wealth number The change in the run's counters, at their prices.
---@field growth number The change in the counters that cards keep for the whole run.
---@field supplies number Potions gained or lost, apart from those that the line uses.
---@field debt number The HP that its cards will cost the heroes in later rounds.
---@field lethal boolean It wins before the monsters act, whatever is drawn or rolled.
---@field block integer What the heroes have as the monsters begin.
---@field energy integer What the hero has left.
---@field struck integer The most monsters that one step hurts.
---@field card_set integer Equal for lines that play the same cards, in any order and at any targets.
---@field potion_set integer The same for potions, and 0 for none.
---@field steps Step[]

---What one move of a line does at once.
---@class Step
---@field sort "card"|"potion"|"walk"
---@field target_hp? integer Of the monster that it is aimed at, beforehand.
---@field damage integer HP and block.
---@field struck integer How many monsters it hurts.
---@field kills integer
---@field debuffs integer
---@field buffs integer
---@field block integer
---@field hp integer
---@field energy integer The change, so a cost is negative.
---@field cards integer How many come into a hand.
---@field fled boolean

---@alias Dial number|fun(turn: Turn): number

---A later call changes only the fields that it gives.
---@class SearchFields
---@field tiers? { cards: integer, monsters: integer, width: integer, depth: integer }[] The beam, by playable cards and living monsters.
---@field bands? { name: string, from: number }[] The risk bands, by share of max HP.
---@field efforts? { low: integer, normal: integer, high: integer, max: integer } The nodes that each level of `--effort` stands for.
---@field places? Dial How many cells are tried for one walk or card.
---@field answers? Dial How many answers are tried for one card's questions.
---@field glance? Dial Above 0, lines that leave all units in one place and state share one guess at the monsters' turn. The best are then played out.
---@field targets? Dial How many targets are tried for one card.
---@field splash? Dial What makes a cell worth aiming at: each monster on or beside it.
---@field lure? Dial The same for a monster further off, less the further it is.
---@field friendly_fire? Dial What each hero on or beside it takes off.
---@field ample_energy? Dial With this much energy left, a card that is drawn counts in full.
---@field coin? Dial The HP that one of a run's counter is worth, in a fight outside any campaign.
---@field lethal_nodes? Dial The budget of the search for a win.
---@field lethal_reach? Dial A win is a long shot if the monsters have more HP than this many times the damage in sight.
---@field long_shot_nodes? Dial The budget for a long shot.
---@field candidates? Dial How many lines are raced.
---@field rollouts? Dial The most for each line.
---@field care? Dial Multiplies the effort, so that some fights get more thought than others.
---@field horizon? Dial How many rounds a rollout lasts at most.
---@field doubt? Dial A line drops out of the race when it is this many standard errors behind.
---@field noise? Dial The spread in HP that is assumed before any is measured.
---@field tries? Dial How many times each rollout is played, in different tempers. The best counts.
---@field patient? Dial What a point of damage is worth in every other rollout.
---@field eager? Dial What it is worth in the rest.
---@field steady? Dial What it is worth in the quick fights that judge an offer.
---@field power? Dial What a rollout gives for each energy spent on a power.
---@field status? Dial The same, for any other card that leaves something behind.
---@field long_fight? Dial With less monster HP than this, both count for less.
---@field draw? Dial What a rollout gives for a card that draws. A free one gets twice that.
---@field kill? Dial What it gives for a kill, beside the damage prevented.
---@field decisive? Dial What a hero's death costs a rollout. The last kill is worth twice that.
---@field least_stake? Dial The energy that a free power counts as.
---@field aftereffects? Dial How much of what a card was seen to do in later rounds is counted.
---@field kept_block? Dial What spare block is worth to a hero who keeps it.
---@field exploit? Dial A rollout takes a monster under a harmful status to be easier to kill, by this share.
---@field [string] UnknownField

---It needs `measure` with weights, or `score`, or both.
---@class TermFields
---@field name string
---@field measure? Measure
---@field now? Dial The weight at the end of this round. It steers the beam, and counts as one rollout.
---@field later? Dial The weight at the end of a rollout.
---@field score? fun(line: Line, turn: Turn, ctx: Context): number? Added in full, to each of the best lines. `ctx` reads the position before the monsters act, and changes nothing.
---@field [string] UnknownField

---@class RuleFields
---@field name string
---@field applies? fun(turn: Turn): boolean
---@field among? fun(line: Line, turn: Turn, ctx: Context): any Lines with the same result are compared. Nil or false leaves a line alone.
---@field prefer fun(line: Line, turn: Turn, ctx: Context): number|boolean Only the lines with the greatest result stay.
---@field [string] UnknownField

---What a card did to three dummies, of which one attacks each round.
---@class Trial
---@field damage integer To all together.
---@field struck integer How many it hurt.
---@field hits integer
---@field block integer
---@field draws integer
---@field energy integer What it gave, its cost aside.
---@field hp integer
---@field exhausts integer Itself included.
---@field makes integer Cards made, clutter aside.
---@field clutter integer
---@field moves integer Cells that units were moved.
---@field places integer Tiles, delayed effects and allies added.
---@field gains table<string, integer> Stacks on the heroes, by status.
---@field applies table<string, integer> Stacks on its target.
---@field range integer
---@field once boolean It cannot be drawn again.
---@field later_damage integer What the deck dealt in the rest of the turn and three more, beyond what it deals without the card.
---@field later_saved integer HP, likewise.
---@field later_draws integer
---@field later_gains table<string, integer>

---The last four fields are not there while cards are being ranked.
---@class TriedCard
---@field id string
---@field type? string
---@field rarity? string
---@field cost? integer X counts as a turn's energy. Nil if it cannot be played.
---@field upgrades integer
---@field does Trial
---@field on table<string, Trial> By bench.
---@field rank? integer From 1.
---@field ranked integer How many cards have a rank.
---@field max_copies? integer

---What is in place when a card is tried.
---@class BenchFields
---@field id? string
---@field statuses? table<string, integer> The hero's.
---@field enemy_statuses? table<string, integer> Its target's.
---@field block? integer
---@field deck? string A comma list of decks and cards, in place of the hero's own.
---@field [string] UnknownField

---@class HeroSoFar
---@field hp integer
---@field max_hp integer
---@field potions integer
---@field deck TriedCard[]

---@class RoomAhead
---@field name string
---@field ahead integer How many floors lie before it. A room that can be entered now has 0.

---@class RunSoFar
---@field floor integer
---@field floors integer
---@field act integer
---@field acts integer
---@field grid boolean
---@field effort integer The nodes that `--effort` stands for.
---@field weights table<string, number> Those of `ai.weight`, by name.
---@field health number The share of their HP that the heroes have.
---@field heroes HeroSoFar[]
---@field options OfferedOption[] Only while an offer is judged.

---@class OfferedOption
---@field id string
---@field hero integer
---@field card? TriedCard The card to add.
---@field held? TriedCard The card to upgrade or remove, once one is being picked.
---@field upgraded? TriedCard What `held` would become.
---@field relic? string
---@field potion? string
---@field heal integer The HP that it would really restore.
---@field upgrade boolean
---@field remove boolean
---@field outcome? Outcome What came of taking it, if it was tried out.

---@alias ScoredTerm { name: string, score: number }

---@class OffersFields
---@field rank fun(cards: TriedCard[]): { id: string, max_copies?: integer }[] Best first.
---@field judge fun(run: RunSoFar): { archetype?: string, options: ScoredTerm[][] } The best option is taken, if its sum is above 0 or it cannot be skipped.
---@field room fun(room: RoomAhead, run: RunSoFar): number
---@field outlook? fun(run: RunSoFar): Outlook? Without one, nothing is tried out.
---@field [string] UnknownField

---@class Archetype
---@field id string
---@field enables fun(card: TriedCard): boolean Whether a card sets it up.
---@field needs? integer How many such cards a deck needs. The default is 2.
---@field bench? BenchFields What it looks like once set up. A card's synergy is what it gains there.
---@field payoff? fun(card: TriedCard, gain: number): number Replaces that gain.

---@class DeckSoFar
---@field cards TriedCard[]
---@field copies table<string, integer> By card id.
---@field attacks integer Cards that deal damage, plain basic ones aside.
---@field blocks integer Cards that block, likewise.
---@field debuffs integer Cards whose debuff adds damage.
---@field quality number From 0 to 1.
---@field floor integer
---@field progress number The share of the run that is behind.
---@field acts integer
---@field list number How much the priority list counts.
---@field archetype? Archetype
---@field depth number How far along it is: 1 is just enough.

---@class RewardTerm
---@field name string
---@field score fun(card: TriedCard, deck: DeckSoFar): number?

ai = {}

---Sets how the agent searches.
---@param fields SearchFields
function ai.search(fields) end

---Adds a term to the score of a line, or replaces the one with its name.
---@param fields TermFields
function ai.term(fields) end

---Adds a rule that narrows the lines, or replaces the one with its name.
---@param fields RuleFields
function ai.rule(fields) end

---Adds a setting in which each card is tried, for `card.on`.
---@param fields BenchFields
function ai.bench(fields) end

---Sets the functions that choose between fights.
---@param fields OffersFields
function ai.offers(fields) end

---@class WeightFields
---@field name string
---@field value number
---@field text? string What it means, for the file that `moonhand tune` writes.
---@field [string] UnknownField

---Defines a number that `moonhand tune` may change. Scripts read it as `run.weights.NAME` or `turn.weights.NAME`.
---@param fields WeightFields
function ai.weight(fields) end

---Gives weights new values.
---@param values table<string, number>
function ai.weights(values) end
