//! The fields of a scenario file. Everything is named by id, so a file outlives changes to content.

use super::{Answered, Named};
use crate::content::Point;
use crate::grid::Tiling;
use crate::model::is_default;
use crate::model::{Numbers, Outcome, Pile, Room, Tally};
use crate::play::run::SavedRun;
use serde::de::{self, MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

pub const FORMAT_VERSION: u64 = 1;

/// By id: a number, a unit's label, a card's id, a cell or a text, as each counter holds.
pub type Counters = BTreeMap<String, Value>;
/// The game's own piles by id, each top first.
pub type CustomPiles = BTreeMap<String, Vec<CardEntry>>;

/// A struct whose fields are all optional in a file, and left out of it when they hold nothing.
macro_rules! sparse {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name { $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] pub $field: $type,)+ }
    };
}

sparse! {
    pub struct Scenario {
        pub version: Option<u64>,
        pub name: Option<String>,
        pub group: Option<String>,
        pub note: Option<String>,
        pub game: String,
        pub seed: u64,
        pub room: Room,
        /// It starts a run, with `heroes` as the party.
        pub run: bool,
        pub campaign: Option<String>,
        pub difficulty: u16,
        /// Beside those that the campaign and the difficulty bring.
        pub rules: Vec<String>,
        pub map: Vec<String>,
        pub grid: Tiling,
        /// Thin walls, each as the two cells that it parts.
        pub edges: Vec<[Point; 2]>,
        /// It starts from the battle's beginning, with each hero's `draw` as its deck.
        pub opening: bool,
        pub heroes: Vec<UnitEntry>,
        pub monsters: Vec<UnitEntry>,
        pub round: Option<u32>,
        /// The three streams of the generator, in hexadecimal. They take the place of `seed`.
        pub generator: Option<[String; 3]>,
        pub fled: bool,
        /// Where it does not follow from who is alive.
        pub outcome: Option<Outcome>,
        /// In a game that goes by initiative, the hero whose turn it is.
        pub turn: Option<String>,
        /// The shared ones.
        pub piles: CustomPiles,
        pub tiles: Vec<TileEntry>,
        pub counters: Counters,
        pub run_counters: Numbers,
        pub cell_counters: Vec<CellCounters>,
        pub delayed: Vec<DelayedEntry>,
        /// In a save: which copy each card of the piles is, in the order of `UnitEntry::piles`, unit by unit, and then the shared ones.
        pub copies: Vec<u16>,
        /// In a save: the copies that were played this round, which the units' `played` lists by name.
        pub played_copies: Vec<u16>,
        /// A move that waits for an answer, with the answers so far.
        pub pending: Option<Step>,
        /// In a save or a recording: the run that it is in.
        pub saved_run: Option<Box<SavedRun>>,
        pub steps: Vec<Step>,
        /// In a recording: the content was edited after these steps.
        pub outdated: bool,
        pub expect: Map<String, Value>,
    }
}

sparse! {
    pub struct UnitEntry {
        pub kind: Option<String>,
        pub at: Option<Point>,
        pub hp: Option<i32>,
        pub max_hp: Option<i32>,
        pub block: Option<i32>,
        pub energy: Option<i32>,
        pub initiative: Option<i32>,
        /// It has begun its turn this round.
        pub acted: bool,
        pub statuses: Numbers,
        /// The statuses that it first gained while a monster acted, this round.
        pub fresh: Vec<String>,
        pub counters: Counters,
        /// In a run, in place of the piles.
        pub deck: Option<Vec<CardEntry>>,
        pub hand: Vec<CardEntry>,
        pub draw: Option<Vec<CardEntry>>,
        pub discard: Option<Vec<CardEntry>>,
        pub exhaust: Vec<CardEntry>,
        /// Cards that a script has left there.
        pub playing: Vec<CardEntry>,
        /// Cards that have left the battle.
        pub gone: Vec<CardEntry>,
        pub piles: CustomPiles,
        pub potions: Vec<String>,
        /// Potion slots beyond the game's usual number, or short of it.
        pub extra_slots: i8,
        pub relics: Vec<String>,
        pub intent: Option<String>,
        pub last_card: Option<String>,
        pub streak: u16,
        pub place: Option<u16>,
        pub extra_cards: u16,
        pub shuffles: u16,
        pub waiting: bool,
        pub escaped: bool,
        pub played: Vec<String>,
        pub this_turn: BTreeMap<Tally, u32>,
        pub this_battle: BTreeMap<Tally, u32>,
    }
}

impl Scenario {
    /// The program wrote it, so its ids were right at the time.
    pub fn is_save(&self) -> bool {
        self.version.is_some()
    }

    pub fn holds(&self, card: &str) -> bool {
        let of_units = self.heroes.iter().chain(&self.monsters).flat_map(UnitEntry::cards);
        let in_fight = of_units.chain(self.piles.values().flatten()).map(|entry| &entry.0.id);
        let decks = self.saved_run.iter().flat_map(|run| run.heroes()).flat_map(|hero| &hero.deck);
        in_fight.chain(decks.map(|held| &held.id)).any(|label| label.split('+').next() == Some(card))
    }
}

impl UnitEntry {
    pub fn cards(&self) -> impl Iterator<Item = &CardEntry> {
        self.piles().into_iter().flat_map(|(_, cards)| cards).chain(self.piles.values().flatten())
    }

    /// Each of the usual piles, as it is listed.
    pub fn piles(&self) -> [(Pile, &[CardEntry]); 6] {
        [
            (Pile::Draw, self.draw.as_deref().unwrap_or_default()),
            (Pile::Hand, &self.hand),
            (Pile::Discard, self.discard.as_deref().unwrap_or_default()),
            (Pile::Exhaust, &self.exhaust),
            (Pile::Playing, &self.playing),
            (Pile::Gone, &self.gone),
        ]
    }
}

sparse! {
    pub struct CardState {
        pub id: String,
        pub counters: Counters,
        pub known: bool,
        pub free: bool,
        pub cost_change: i32,
        pub deck_place: Option<usize>,
        /// In a shared pile: the unit that it came from.
        pub owner: Option<String>,
    }
}

/// A card's id, or an object for a copy with state of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardEntry(pub CardState);

impl Serialize for CardEntry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_plain = self.0 == CardState { id: self.0.id.clone(), ..CardState::default() };
        if is_plain { self.0.id.serialize(serializer) } else { self.0.serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for CardEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CardEntry, D::Error> {
        deserializer.deserialize_any(IdOrState)
    }
}

struct IdOrState;

impl<'de> Visitor<'de> for IdOrState {
    type Value = CardEntry;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a card's id in quotes, or an object with `id` and `counters`")
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<CardEntry, E> {
        Ok(CardEntry(CardState { id: id.to_string(), ..CardState::default() }))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<CardEntry, A::Error> {
        CardState::deserialize(MapAccessDeserializer::new(fields)).map(CardEntry)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileEntry {
    pub id: String,
    pub at: Point,
    pub stacks: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CellCounters {
    pub at: Point,
    pub counters: Counters,
}

sparse! {
    pub struct DelayedEntry {
        pub id: String,
        pub actor: String,
        pub target: Option<String>,
        pub cells: Vec<Point>,
        pub stacks: i32,
        pub turns: Option<i32>,
    }
}

sparse! {
    pub struct Step {
        pub hero: Option<String>,
        pub play: Option<String>,
        /// Which of the copies with that id, from 1 at the left of the hand.
        pub copy: Option<usize>,
        pub potion: Option<String>,
        pub r#move: Option<Point>,
        pub give: Option<String>,
        /// A kind of unit, which appears on the `target` cell or near its side.
        pub spawn: Option<String>,
        /// The HP that the `target` is set to.
        pub hp: Option<i32>,
        /// Cards for the top of the draw pile of the `target`.
        pub stack: Vec<String>,
        pub lua: Option<String>,
        pub end_turn: bool,
        /// Leaves a finished fight of a run.
        pub next: bool,
        /// A room or an event to play, from wherever the party stands.
        pub room: Option<String>,
        pub event: Option<String>,
        /// A potion to throw away between fights.
        pub drop: Option<String>,
        /// A counter of the run, which becomes `to`.
        pub set: Option<String>,
        pub to: Option<i32>,
        /// The start of the battle, which only a save that is waiting in it has.
        pub begin: bool,
        pub target: Option<Named>,
        pub choose: Vec<Answered>,
        pub refused: bool,
        pub note: Option<String>,
        /// In a recording: a digest of the state after this step.
        pub check: Option<String>,
    }
}
