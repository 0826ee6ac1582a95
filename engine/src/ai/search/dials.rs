//! The numbers that the scripts have set for one turn.

use crate::ai::heuristics::Dial;
use std::ops::Index;

pub(super) struct Dials(pub Vec<f64>);

impl Dials {
    /// A dial as a count that a search can bear, whatever a script asks for.
    pub fn count(&self, dial: Dial) -> usize {
        let most = match dial {
            Dial::LethalNodes | Dial::LongShotNodes => 1_000_000,
            Dial::Rollouts => 10_000,
            _ => 200,
        };
        (self[dial] as usize).min(most)
    }
}

impl Index<Dial> for Dials {
    type Output = f64;

    fn index(&self, dial: Dial) -> &f64 {
        &self.0[dial as usize]
    }
}
