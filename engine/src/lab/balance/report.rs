//! What an experiment's fights show. A figure that no fight supports is NaN, which JSON gives as null.

use super::statistics::Interval;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub version: u64,
    pub game: String,
    pub seed: u64,
    pub effort: String,
    /// How many fights were asked for, for each card.
    pub fights: usize,
    /// Every one of them has been played.
    pub complete: bool,
    /// The best card comes first.
    pub cards: Vec<CardWorth>,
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
pub struct CardWorth {
    pub id: String,
    pub name: String,
    pub rarity: Option<String>,
    pub cost: String,
    pub text: String,
    /// The HP that one more copy saves in a fight.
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
}

/// A card of a full run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Peer {
    pub id: String,
    pub rarity: Option<String>,
    pub cost: String,
    pub worth: f64,
}

/// The worths of the other cards of one rarity and cost.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PeerRange {
    pub count: usize,
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Varied {
    pub card: String,
    pub number: String,
    pub written: i32,
    pub points: Vec<VariedPoint>,
    /// The worth that counts as fair: the median of its peers, or else 0.
    pub target: f64,
    /// Where the worth crosses that, if it does among these values.
    pub fair: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct VariedPoint {
    pub value: i32,
    pub worth: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub files: Vec<String>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// The worth of a card.
    Worth,
    /// The HP lost in an encounter, or in `all` of them.
    HpLost,
}

/// The intervals of one comparison hold together 95% of the time, so many of them raise no more false alarms than one.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub figure: Figure,
    pub id: String,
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
    /// It is null for the hero's own deck.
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
    /// The card that was added, unless it happens without one too.
    pub card: Option<String>,
    pub message: String,
    /// The command that opens that very fight.
    pub command: String,
}

pub fn as_peers(cards: &[CardWorth]) -> Vec<Peer> {
    let peer = |card: &CardWorth| Peer {
        id: card.id.clone(),
        rarity: card.rarity.clone(),
        cost: card.cost.clone(),
        worth: card.worth,
    };
    cards.iter().filter(|card| card.worth.is_finite()).map(peer).collect()
}
