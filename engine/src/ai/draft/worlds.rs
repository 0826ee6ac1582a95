//! What a room has rolled before it asks is a secret. The agent tries its options in worlds where each such roll is
//! made afresh, as far as the player would have been asked and shown the same.

use crate::rng::{Rng, combine};
use crate::run::{Dice, RunRules, Supposed, Visit};

/// About how many times the room may be played again for one world.
const MOST_REPLAYS: usize = 48;
const MOST_TRIES: usize = 8;

pub struct Secrets<'a> {
    rules: RunRules<'a>,
    visit: &'a Visit,
    real: Supposed,
}

impl<'a> Secrets<'a> {
    pub fn of(rules: RunRules<'a>, visit: &'a Visit) -> Option<Secrets<'a>> {
        Some(Secrets { rules, visit, real: Supposed::retrace(rules, visit, Dice::default())? })
    }

    pub fn rolls(&self) -> usize {
        self.real.rolls().len()
    }

    /// The room with these rolls, unless the player could tell.
    fn with(&self, first: Vec<Rng>, seed: u64) -> Option<Supposed> {
        let changed = Supposed::retrace(self.rules, self.visit, Dice { first, rest: Some(seed) })?;
        changed.looks_like(self.rules.catalog, &self.real).then_some(changed)
    }

    /// `earlier` are the rolls of a guess at an earlier question of this room, which saves going over them again.
    pub fn guess(&self, seed: u64, earlier: &[Rng]) -> Option<Supposed> {
        let real = self.real.rolls();
        let resumed = real.get(earlier.len()..).and_then(|later| self.with([earlier, later].concat(), seed));
        let done = if resumed.is_some() { earlier.len() } else { 0 };
        let mut world = resumed.or_else(|| self.with(real.to_vec(), seed))?;
        let tries = (MOST_REPLAYS / real.len().max(1).pow(2)).clamp(1, MOST_TRIES);
        for nth in done..real.len().min(done + 4 * MOST_REPLAYS) {
            let change = |attempt: usize| {
                let mut rolls = world.rolls().to_vec();
                *rolls.get_mut(nth)? = Rng::stream(combine(seed, nth as u64), attempt as u64);
                self.with(rolls, seed)
            };
            if let Some(changed) = (0..tries).find_map(change) {
                world = changed;
            }
        }
        Some(world)
    }
}
