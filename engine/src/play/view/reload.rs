//! What a reload changed.

use crate::diagnostic::{Diagnostic, Origin};
use std::fmt;

#[derive(Clone, Debug, Default)]
pub struct Reloaded {
    pub changes: Vec<Change>,
    /// The id and the name of each new card for a hero.
    pub new_cards: Vec<(String, String)>,
    /// A sentence for each edit that the open fight could not take.
    pub waiting: Vec<String>,
    /// Starting the fight again would bring one of those in.
    pub needs_restart: bool,
    /// No move had been made, so the fight was set up anew.
    pub has_restarted: bool,
    pub warnings: Vec<Diagnostic>,
}

/// It prints as `Strike: Deal 6 damage. → Deal 9 damage.`
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub subject: String,
    /// Either is empty where there are no such words.
    pub before: String,
    pub after: String,
    pub origin: Origin,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.before.as_str(), self.after.as_str()) {
            ("", "") => write!(f, "{}", self.subject),
            ("", after) => write!(f, "{}: {after}", self.subject),
            (before, after) => write!(f, "{}: {before} → {after}", self.subject),
        }
    }
}
