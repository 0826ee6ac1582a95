//! What an experiment's fights show. A figure that no fight supports is NaN, which JSON gives as null.

use super::brief::{Sort, Thing};
use crate::lab::numbers::Value;
use crate::lab::statistics::Interval;
use serde::{Deserialize, Serialize};

pub const REPORT_VERSION: u64 = 1;

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub version: u64,
    pub game: String,
    pub seed: u64,
    pub effort: String,
    /// How many fights were asked for, for each thing, and how many runs.
    pub fights: usize,
    pub runs: usize,
    pub context: Context,
    /// Every one of them has been played.
    pub complete: bool,
    /// In each, the best comes first.
    pub cards: Vec<Worth>,
    pub relics: Vec<Worth>,
    pub potions: Vec<Worth>,
    pub upgrades: Vec<Worth>,
    pub removals: Vec<Worth>,
    pub pairs: Vec<Synergy>,
    pub pairs_screened: usize,
    pub edits: Vec<EditVerdict>,
    pub vary: Option<Varied>,
    pub baseline: Option<Comparison>,
    pub encounters: Vec<Difficulty>,
    /// Within each encounter, the card that hurts most comes first.
    pub monster_cards: Vec<MonsterCard>,
    pub problems: Vec<Finding>,
    /// The fights that a script error ended. They are in no figure.
    pub failed: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Context {
    pub campaign: Option<String>,
    pub heroes: Vec<String>,
    pub difficulty: u16,
    pub keeps_relics: bool,
    /// Those that the parties were drawn at.
    pub floors: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Worth {
    #[serde(flatten)]
    pub thing: Thing,
    pub name: String,
    pub rarity: Option<String>,
    pub cost: String,
    pub text: String,
    /// The HP that it saves in a fight.
    pub worth: f64,
    pub low: f64,
    pub high: f64,
    /// The change in the share of fights won.
    pub win_rate: Interval,
    /// The share of the turns in which it could be played that it was.
    pub play_rate: f64,
    /// The pairs that have a result.
    pub fights: usize,
    pub peers: Option<PeerRange>,
    /// Its worth in the parties of each floor, where those were drawn.
    pub floors: Vec<FloorWorth>,
    /// What starting with it does to a run.
    pub runs: Option<RunEffect>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct FloorWorth {
    pub floor: usize,
    pub worth: f64,
    pub low: f64,
    pub high: f64,
}

/// Changes, on the same seeds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RunEffect {
    pub win_rate: Interval,
    pub floor: Interval,
}

/// The intervals of all the pairs hold together 95% of the time.
#[derive(Clone, Debug, Serialize)]
pub struct Synergy {
    pub ids: [String; 2],
    pub sorts: [Sort; 2],
    /// The HP that the two save together, beyond the sum of what each saves alone.
    pub synergy: f64,
    pub low: f64,
    pub high: f64,
    pub fights: usize,
    pub clear: bool,
}

/// Its interval holds however long it is watched.
#[derive(Clone, Debug, Serialize)]
pub struct EditVerdict {
    pub sort: String,
    pub id: String,
    pub name: String,
    /// The HP that the edit saves the heroes in a fight. For a card, that is for each copy.
    pub change: f64,
    pub low: f64,
    pub high: f64,
    pub fights: usize,
    /// It is `stronger`, `weaker`, `easier`, `harder` or `no change`, and null until that is clear.
    pub verdict: Option<&'static str>,
}

/// A thing of a full run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Peer {
    #[serde(flatten)]
    pub thing: Thing,
    pub rarity: Option<String>,
    pub cost: String,
    pub worth: f64,
}

/// The worths of the other things of one sort, rarity and cost.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PeerRange {
    pub count: usize,
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Varied {
    /// The id of the thing whose worth is given. With none, each value is set against the written one.
    pub card: Option<String>,
    /// The id of what has the number.
    pub owner: String,
    pub number: String,
    pub written: Value,
    pub points: Vec<VariedPoint>,
    /// The worth that counts as fair: the median of its peers, or else 0.
    pub target: f64,
    /// Where the worth crosses that, if it does among these values.
    pub fair: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct VariedPoint {
    pub value: Value,
    pub worth: f64,
    pub low: f64,
    pub high: f64,
    pub runs: Option<RunEffect>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub files: Vec<String>,
    pub changes: Vec<Change>,
    /// The edits that show only in whole runs, if none were played.
    pub unseen: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// The worth of a thing.
    Worth,
    /// The HP lost in an encounter, or in `all` of them.
    HpLost,
    /// The share of whole runs that are won, and the floor that they reach.
    RunsWon,
    FloorReached,
}

/// The intervals of one comparison hold together 95% of the time, so many of them raise no more false alarms than one.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub figure: Figure,
    pub id: String,
    /// That of the thing whose worth it is.
    pub sort: Option<Sort>,
    /// It is of all the fights, and not of an encounter that happens to be called `all`.
    #[serde(skip)]
    pub is_overall: bool,
    /// A card's cost and words, before and after.
    pub texts: Option<(String, String)>,
    pub before: f64,
    pub after: f64,
    pub change: f64,
    pub low: f64,
    pub high: f64,
    pub clear: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Difficulty {
    /// It is null for the hero's own deck. A party has its heroes here, and a drawn one its floor.
    pub deck: Option<String>,
    pub encounter: String,
    pub random: Showing,
    pub simple: Showing,
    pub optimized: Showing,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Showing {
    pub fights: usize,
    pub win_rate: f64,
    pub hp_lost: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct MonsterCard {
    pub encounter: String,
    /// The card's name, with its monster's name before it.
    pub card: String,
    /// The HP that the optimized agent loses to it in a fight.
    pub damage: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    ScriptError,
    EndlessCombo,
    Stall,
    AlwaysBest,
    NeverPlayed,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub kind: Fault,
    /// What was added, unless it happens without one too.
    pub card: Option<String>,
    pub message: String,
    /// The command that opens that very fight.
    pub command: String,
}

impl Report {
    /// Each sort of thing, with the worths of that sort.
    pub fn worths(&self) -> [(Sort, &[Worth]); 5] {
        [
            (Sort::Card, &self.cards),
            (Sort::Relic, &self.relics),
            (Sort::Potion, &self.potions),
            (Sort::Upgrade, &self.upgrades),
            (Sort::Removal, &self.removals),
        ]
    }

    pub fn all_worths(&self) -> impl Iterator<Item = &Worth> + Clone {
        self.worths().into_iter().flat_map(|(_, worths)| worths)
    }
}

pub fn as_peers<'a>(worths: impl Iterator<Item = &'a Worth>) -> Vec<Peer> {
    let peer = |own: &Worth| Peer {
        thing: own.thing.clone(),
        rarity: own.rarity.clone(),
        cost: own.cost.clone(),
        worth: own.worth,
    };
    worths.filter(|own| own.worth.is_finite()).map(peer).collect()
}
