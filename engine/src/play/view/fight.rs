//! A fight at one moment, and what a command would do to it.

use crate::diagnostic::Origin;
use crate::grid::{Body, Cell, Grid};
use crate::model::{CopyId, Look, Outcome, PileId, Target, UnitId};
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct FightView {
    pub title: String,
    pub round: u32,
    pub outcome: Outcome,
    /// Absent in a game that is not played on a board.
    pub grid: Option<Arc<Grid>>,
    /// The heroes' side, then the monsters', in number order, the dead included.
    pub units: Vec<UnitView>,
    pub tiles: Vec<(Cell, Badge)>,
    /// Delayed effects, with the cells that they threaten.
    pub marks: Vec<(Vec<Cell>, Badge)>,
    pub cell_counters: Vec<(Cell, Badge)>,
    /// The rules of this fight come first.
    pub battle_counters: Vec<Badge>,
    pub run_counters: Vec<Badge>,
    /// The rules that have a `progress`, each with that.
    pub objectives: Vec<(Badge, f32)>,
    /// The shared ones.
    pub piles: Vec<PileView>,
    /// In a game that goes by initiative: the living units, in the order that they act this round.
    pub order: Vec<UnitId>,
    /// In such a game, the hero whose turn it is.
    pub turn: Option<UnitId>,
    /// The energy and the steps of a walk, in a game that has walking.
    pub walk: Option<(i32, i32)>,
    /// A question that a card has asked in mid-effect.
    pub choice: Option<ChoiceView>,
}

impl FightView {
    pub fn unit(&self, id: UnitId) -> Option<&UnitView> {
        self.units.iter().find(|unit| unit.id == id)
    }

    pub fn unit_at(&self, cell: Cell) -> Option<&UnitView> {
        let tiling = self.grid.as_ref()?.tiling();
        let covers = |unit: &&UnitView| unit.at.is_some_and(|at| tiling.covers(Body { at, size: unit.size }, cell));
        self.units.iter().filter(|unit| unit.alive).find(covers)
    }

    /// A unit's own pile of that id, or else the shared one.
    pub fn pile(&self, unit: UnitId, id: PileId) -> Option<&PileView> {
        self.unit(unit)?.piles.iter().chain(&self.piles).find(|pile| pile.id == id)
    }
}

/// A pile that the game defines.
#[derive(Clone, Debug)]
pub struct PileView {
    pub id: PileId,
    /// Its amount is the number of cards.
    pub badge: Badge,
    pub hidden: bool,
    /// Top first. Those of a hidden pile are sorted by name, after the ones that are known to be on top.
    pub cards: Vec<CardView>,
    pub known_on_top: usize,
}

impl PileView {
    /// Such as "Market: Bash, Strike", or "Fate: 12 face down".
    pub fn words(&self) -> String {
        let names: Vec<&str> = self.cards.iter().map(|card| card.name.as_str()).collect();
        match names.len() {
            0 => format!("{}: empty", self.badge.name),
            count if self.hidden => format!("{}: {count} face down", self.badge.name),
            _ => format!("{}: {}", self.badge.name, names.join(", ")),
        }
    }
}

#[derive(Clone, Debug)]
pub struct UnitView {
    pub id: UnitId,
    pub name: String,
    pub text: String,
    pub look: Arc<Look>,
    /// The player commands it. Any other unit plays its own deck.
    pub commanded: bool,
    pub alive: bool,
    pub at: Option<Cell>,
    pub size: u8,
    pub initiative: i32,
    /// It has begun its turn this round.
    pub acted: bool,
    /// It has played a card or taken a step this turn.
    pub has_done_something: bool,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub energy: i32,
    /// Statuses, then shown counters.
    pub statuses: Vec<Badge>,
    /// The counters that cards cost, which are shown beside energy.
    pub resources: Vec<Badge>,
    pub relics: Vec<Badge>,
    pub potions: Vec<PotionView>,
    pub potion_slots: usize,
    pub hand: Vec<CardView>,
    /// Sorted by name, since the order is hidden. For a monster with a move table, its moves.
    pub draw: Vec<CardView>,
    /// It draws from a deck, and does not pick among its moves.
    pub has_deck: bool,
    /// How many cards at the front of `draw` are known to be on top, in that order.
    pub known_on_top: usize,
    /// Oldest first. For a monster with a move table, the last card that it played.
    pub discard: Vec<CardView>,
    pub exhaust: Vec<CardView>,
    /// Those of the game's own piles in which it has cards.
    pub piles: Vec<PileView>,
    pub intent: Option<IntentView>,
    pub origin: Origin,
}

/// A status, relic, tile, mark, keyword or counter: an icon with a number and a tooltip.
#[derive(Clone, Debug)]
pub struct Badge {
    pub name: String,
    pub text: String,
    pub amount: Option<i32>,
    /// What a counter holds, if that is not a number.
    pub holding: Option<String>,
    pub harmful: bool,
    pub look: Arc<Look>,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub struct CardView {
    /// Its id with its upgrade, such as `bash+`.
    pub id: String,
    /// Its name with its upgrade, such as `Bash+`.
    pub name: String,
    /// Copy ids change on undo and reload.
    pub copy: Option<CopyId>,
    /// The name of its type. A monster's card has none.
    pub card_type: Option<String>,
    /// Its amount is its rank, if it has one.
    pub rarity: Option<Badge>,
    pub flavor: String,
    /// `2` or `X`. Absent on a monster's card and on an unplayable one.
    pub cost: Option<Span>,
    pub resource_costs: Vec<Badge>,
    pub initiative: Option<i32>,
    /// The TARGET line of a monster's card.
    pub target_text: Option<String>,
    /// A hero card's text, or the ACTION of a monster's card.
    pub text: Vec<Span>,
    /// How its numbers come about.
    pub workings: Vec<Working>,
    /// The keywords, statuses and tiles that its text names.
    pub glossary: Vec<Badge>,
    pub counters: Vec<Badge>,
    pub upgraded: bool,
    /// Its definition is gone, and it waits for the file to return.
    pub missing: bool,
    /// For a card in hand: why it cannot be played now at any target.
    pub refusal: Option<String>,
    pub aim: AimKind,
    /// The card's own, with its type's colour and icon where it has none.
    pub look: Arc<Look>,
    pub origin: Origin,
}

impl CardView {
    /// Its energy, and whatever else it costs.
    pub fn cost_words(&self) -> String {
        let energy = self.cost.as_ref().map_or("-".to_string(), |cost| cost.text.clone());
        std::iter::once(energy).chain(self.resource_costs.iter().map(Badge::words)).collect::<Vec<_>>().join(", ")
    }

    pub fn plain_text(&self) -> String {
        self.text.iter().map(|span| span.text.as_str()).collect()
    }

    /// Everything that it says, with TARGET and ACTION on a monster's card.
    pub fn full_text(&self) -> String {
        match &self.target_text {
            Some(target) => format!("TARGET: {target}\nACTION: {}", self.plain_text()),
            None => self.plain_text(),
        }
    }
}

/// One number of a card, worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// What the number is, such as `Damage`.
    pub what: &'static str,
    pub base: i32,
    /// The base is not printed on the card, but read from the fight.
    pub is_an_amount: bool,
    /// Such as `+3 Strength`, in the order that they apply, each with where its rule is defined.
    pub parts: Vec<(String, Origin)>,
    pub value: i32,
}

impl Working {
    /// Such as `6 base, +3 Strength, ×1.5 Vulnerable`.
    pub fn sum(&self) -> String {
        let start = format!("{} {}", self.base, if self.is_an_amount { "from its amount" } else { "base" });
        self.parts.iter().fold(start, |sum, (part, _)| format!("{sum}, {part}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// A number that modifiers have made better for the player of the card.
    Better,
    Worse,
    /// A word that the glossary explains.
    Term,
}

/// What the player must point at to play a card or use a potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimKind {
    Nothing,
    Unit,
    Cell,
}

#[derive(Clone, Debug)]
pub struct PotionView {
    pub id: String,
    pub badge: Badge,
    pub aim: AimKind,
    pub refusal: Option<String>,
}

/// What a monster's revealed card will do if the turn ends now.
#[derive(Clone, Debug)]
pub struct IntentView {
    pub card: CardView,
    /// The damage of each hit, with every modifier, and the number of hits.
    pub attack: Option<(i32, u32)>,
    pub blocks: bool,
    pub buffs: bool,
    pub debuffs: bool,
    pub summons: bool,
}

#[derive(Clone, Debug)]
pub struct ChoiceView {
    pub prompt: String,
    pub options: Vec<OptionView>,
    /// For each option, the upgraded card that picking it would make, if it would.
    pub upgrades: Vec<Option<CardView>>,
    /// The player may stop without picking (another) one.
    pub optional: bool,
}

#[derive(Clone, Debug)]
pub enum OptionView {
    Card(Box<CardView>),
    Unit(UnitId),
    Cell(Cell),
    Text(String),
}

/// Where a card, a potion or a walk can be aimed.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// The cells in range and sight, whether or not anything stands there.
    pub cells: Vec<Cell>,
    pub targets: Vec<Target>,
}

/// What a command would do, found by running it on a copy that holds no secrets.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    pub area: Vec<Cell>,
    /// The cells that each moved unit would enter, in order.
    pub paths: Vec<(UnitId, Vec<Cell>)>,
    pub impacts: Vec<Impact>,
    /// Luck or a later choice has a say, so the impacts are one possible result.
    pub uncertain: bool,
    /// The played card, with its numbers worked out against this target.
    pub card: Option<CardView>,
}

#[derive(Clone, Debug)]
pub struct Impact {
    pub unit: UnitId,
    /// The change in HP. Like `block`, it is negative for a loss.
    pub hp: i32,
    pub block: i32,
    pub dies: bool,
    /// Each with the stacks that are gained or lost as its amount.
    pub statuses: Vec<Badge>,
}

impl Badge {
    /// Its name, with its amount if it has one.
    pub fn words(&self) -> String {
        let held = self.holding.clone().or(self.amount.map(|amount| amount.to_string()));
        held.map_or(self.name.clone(), |held| format!("{} {held}", self.name))
    }
}

impl UnitView {
    /// The card that it is known to play next, for a unit that plays its own.
    pub fn next_card(&self) -> Option<&CardView> {
        let on_top = self.draw.first().filter(|_| self.known_on_top > 0 && !self.commanded && self.alive);
        self.intent.as_ref().map(|intent| &intent.card).or(on_top)
    }

    /// Each different card of `draw`, by name, with how many there are.
    pub fn counted_deck(&self) -> Vec<(usize, &CardView)> {
        let mut cards: Vec<&CardView> = self.draw.iter().collect();
        cards.sort_by_key(|card| &card.name);
        cards.chunk_by(|one, other| one.name == other.name).map(|twins| (twins.len(), twins[0])).collect()
    }

    /// Such as "Bash, 5 Strike".
    pub fn deck_words(&self) -> String {
        let words = |(count, card): (usize, &CardView)| {
            if count > 1 { format!("{count} {}", card.name) } else { card.name.clone() }
        };
        self.counted_deck().into_iter().map(words).collect::<Vec<_>>().join(", ")
    }
}
