//! What is played in one go, the answers that it has had, and the notes that are kept while it is played.

use super::aftermath::Aftermath;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::rng::Rng;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::rc::Rc;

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

/// What an episode rolls with, in place of the run's generator.
#[derive(Clone, Debug, Default)]
pub struct Dice {
    /// One generator for each of the first rolls.
    pub first: Vec<Rng>,
    /// The seed of the rest. Without one, they are the run's own.
    pub rest: Option<u64>,
}

/// What is noted of an episode that is only supposed.
#[derive(Default)]
pub(super) struct Minutes {
    pub dice: Rc<Dice>,
    pub rolls: Vec<Rng>,
    pub asked: Vec<Question>,
    pub told: Vec<String>,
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
    pub(super) minutes: Option<Minutes>,
}

impl Book {
    /// A generator for one roll.
    pub(super) fn next_roll(&mut self) -> Rng {
        let real = self.state.rng;
        self.state.rng.below(1);
        let Some(Minutes { dice, rolls, .. }) = &mut self.minutes else { return real };
        let fresh = dice.rest.map(|seed| Rng::stream(seed, rolls.len() as u64));
        let roll = dice.first.get(rolls.len()).copied().or(fresh).unwrap_or(real);
        rolls.push(roll);
        roll
    }

    pub(super) fn note_question(&mut self, question: impl FnOnce() -> Question) {
        if let Some(minutes) = &mut self.minutes {
            minutes.asked.push(question());
        }
    }

    pub fn report(&mut self, line: String) {
        if let Some(minutes) = self.minutes.as_mut().filter(|minutes| minutes.told.len() < MOST_NEWS) {
            minutes.told.push(line.clone());
        }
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
