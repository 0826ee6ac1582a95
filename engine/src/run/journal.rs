//! What is played in one go, the answers that it has had, and the notes that are kept while it is played.

use super::aftermath::Aftermath;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Each answer runs the room again from its door, so a room cannot go on for ever.
pub const MOST_ANSWERS: usize = 1_000;
pub(super) const MOST_NEWS: usize = 200;

/// A stretch of a run that is replayed as one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Episode {
    /// The campaign's `start`, and the pickup of what the party begins with.
    Start,
    /// Drawing the map of the next act.
    Act,
    /// The room of the map that was entered last.
    Room,
    /// A room that the console entered, off the map.
    Detour(RoomPlan),
    Event(String),
    /// Something done on the map.
    Aside(Aside),
    /// What was left of a room in a save that had no journal.
    Remainder(Vec<Queued>),
}

/// What can be done at any question, or on the map, without answering it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aside {
    UsePotion {
        hero: usize,
        potion: String,
    },
    DropPotion {
        hero: usize,
        potion: String,
    },
    SetCounter {
        counter: String,
        value: i32,
    },
    SetHp {
        hero: usize,
        hp: i32,
    },
    /// The id is of a card, or else of a relic or a potion.
    Give {
        hero: usize,
        id: String,
    },
    Lua(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// The id of an option, or none for a skip.
    Chose(Option<String>),
    Fought(Aftermath),
    /// A fight whose place in the script was lost in an edit. What it gave and took still counts.
    Kept(Aftermath),
    Aside(Aside),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Offer(Offer),
    Fight(FightPlan),
}

/// What `run:fight` and `run:offer` leave for after the function that called them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Queued {
    Fight(FightPlan),
    Offer(Offer),
}

/// Everything that changes while an episode is played.
#[derive(Default)]
pub struct Book {
    pub state: RunState,
    pub(super) journal: Vec<Entry>,
    /// How many entries have been used.
    pub(super) read: usize,
    /// Fights that count as won already, if the script comes to them.
    pub(super) credits: Vec<Aftermath>,
    pub(super) queue: VecDeque<Queued>,
    pub(super) room: Option<RoomPlan>,
    /// The event that is being played.
    pub(super) event: Option<EventId>,
    pub(super) question: Option<Question>,
    /// The title of each offer that has been answered, with the answer.
    pub(super) answered: Vec<(String, Option<String>)>,
    /// What has happened since the last answer, in words for the player.
    pub(super) news: Vec<String>,
    pub(super) warnings: Vec<Diagnostic>,
    /// How many hooks and events are running within each other.
    pub(super) depth: usize,
    /// A condition or a price is being worked out, and must change nothing.
    pub(super) only_looking: bool,
}

impl Book {
    pub fn report(&mut self, line: String) {
        if self.news.len() < MOST_NEWS {
            self.news.push(line);
        }
    }

    pub(super) fn next_entry(&self) -> Option<Entry> {
        self.journal.get(self.read).cloned()
    }

    /// Moves past an entry. What came before it has been told already.
    pub(super) fn use_entry(&mut self) {
        self.read += 1;
        self.news.clear();
        self.warnings.clear();
    }

    /// Drops the answers from here on, since the next no longer fits. Only the fights are kept.
    pub(super) fn drop_the_rest(&mut self) {
        for entry in self.journal.split_off(self.read) {
            if let Entry::Fought(aftermath) | Entry::Kept(aftermath) = entry {
                self.journal.push(Entry::Kept(aftermath));
            }
        }
    }
}
