//! A question for the lab.

use super::brief::Thing;
use crate::ai::Effort;
use crate::model::Matchup;
use crate::run::Choices;
use crate::source::Sources;
use std::sync::{Arc, OnceLock};

/// The parties that were drawn for one request, for those that follow it as the content is edited.
pub type Parties = Arc<OnceLock<Vec<Matchup>>>;

#[derive(Clone, Default)]
pub struct Request {
    pub game: String,
    /// What to rate, as typed. With none, it rates what differs from the baseline, or else all.
    pub things: Vec<Thing>,
    /// How many fights each gets.
    pub fights: Option<usize>,
    /// How many whole runs each side of a comparison gets.
    pub runs: usize,
    pub seed: u64,
    pub effort: Option<Effort>,
    pub choices: Choices,
    pub deck: Option<String>,
    /// In place of the suite, the parties that the agent has at these floors.
    pub floors: Vec<usize>,
    pub parties: Parties,
    pub baseline: Option<Arc<Sources>>,
    pub vary: Option<String>,
    /// It makes the table of encounters, and rates nothing that is not named.
    pub encounters: bool,
    pub pairs: bool,
    /// With a baseline, also rate the cards that do not differ from it.
    pub rates_unchanged: bool,
}

impl Request {
    /// Whether it asks about something in particular.
    pub fn is_narrow(&self) -> bool {
        !self.things.is_empty() || self.encounters || self.pairs || self.vary.is_some()
    }
}
