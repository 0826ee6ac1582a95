//! The fields of a saved run. Everything is named by id, so it outlives changes to the content.

use crate::model::{Ending, Numbers, RoomPlan};
use crate::play::scenario::Scenario;
use crate::run::{Entry, Episode, Question};
use serde::{Deserialize, Serialize};

pub const FORMAT_VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunSave {
    pub(super) version: u64,
    pub game: String,
    pub seed: u64,
    /// As things stand, so that a save opens even while its room's script fails.
    pub(super) state: SavedState,
    pub(super) visit: Option<SavedVisit>,
    pub fight: Option<Scenario>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedVisit {
    pub episode: Episode,
    pub door: SavedState,
    pub journal: Vec<Entry>,
    pub question: Question,
    pub answered: Vec<(String, Option<String>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedState {
    pub campaign: Option<String>,
    pub difficulty: u16,
    pub act: usize,
    pub floor: usize,
    pub party: Vec<SavedHero>,
    pub numbers: Numbers,
    pub fought: Vec<String>,
    pub seen: Vec<String>,
    /// In hexadecimal, since many readers of JSON round a large number.
    pub generator: String,
    pub map_generator: String,
    pub map: Vec<Vec<RoomPlan>>,
    pub path: Vec<usize>,
    pub behind: Vec<Vec<RoomPlan>>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHero {
    pub kind: String,
    pub hp: i32,
    pub max_hp: i32,
    pub deck: Vec<SavedCard>,
    pub relics: Vec<String>,
    pub potions: Vec<String>,
    pub counters: Numbers,
    #[serde(default)]
    pub extra_slots: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCard {
    pub id: String,
    #[serde(default, skip_serializing_if = "Numbers::is_empty")]
    pub counters: Numbers,
}

pub(super) fn in_hexadecimal(generator: crate::rng::Rng) -> String {
    format!("{:016x}", generator.0)
}
