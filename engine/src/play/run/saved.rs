//! The fields of a saved run. Everything is named by id, so it outlives changes to the content.

use crate::model::{Ending, Numbers, RoomPlan};
use crate::run::{Entry, Episode, Question};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    pub seed: u64,
    /// As things stand, so that a save opens even while its room's script fails.
    pub state: SavedState,
    pub visit: Option<SavedVisit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedVisit {
    pub episode: Episode,
    pub door: SavedState,
    pub journal: Vec<Entry>,
    pub question: Question,
    pub answered: Vec<(String, Option<String>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedState {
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
    /// A door's is left out while it is the same as the run's.
    pub map: Option<Vec<Vec<RoomPlan>>>,
    pub path: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub roams: bool,
    pub behind: Vec<Vec<RoomPlan>>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHero {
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
pub struct SavedCard {
    pub id: String,
    #[serde(default, skip_serializing_if = "Numbers::is_empty")]
    pub counters: Numbers,
}

impl SavedRun {
    /// The heroes as they are, and as they were at the door.
    pub fn heroes(&self) -> impl Iterator<Item = &SavedHero> {
        let door = self.visit.as_ref().map(|visit| &visit.door);
        std::iter::once(&self.state).chain(door).flat_map(|state| &state.party)
    }

    pub fn waits_for_a_fight(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| matches!(visit.question, Question::Fight(_)))
    }

    pub(super) fn map_of<'a>(&'a self, state: &'a SavedState) -> &'a [Vec<RoomPlan>] {
        state.map.as_deref().or(self.state.map.as_deref()).unwrap_or_default()
    }
}

pub fn in_hexadecimal(generator: crate::rng::Rng) -> String {
    format!("{:016x}", generator.0)
}
