//! Sight, and range on hexes, take a search, so a board keeps what it has worked out.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The tables grow with the square of the board, so a larger one keeps nothing.
const MOST_PLACES: usize = 1_600;

const UNKNOWN: u8 = 0;
const SEEN: u8 = 1;
const HIDDEN: u8 = 2;

/// A table for each place, made when it is first needed.
pub(super) struct Memory {
    ranges: Vec<OnceLock<Vec<u16>>>,
    sight: Vec<OnceLock<Vec<AtomicU8>>>,
}

impl Memory {
    pub fn new(places: usize) -> Memory {
        let places = if places > MOST_PLACES { 0 } else { places };
        Memory { ranges: vec![OnceLock::new(); places], sight: (0..places).map(|_| OnceLock::new()).collect() }
    }

    /// The steps from a place to every other, unless the board is too large.
    pub fn ranges(&self, from: usize, work_out: impl FnOnce() -> Vec<u16>) -> Option<&[u16]> {
        Some(self.ranges.get(from)?.get_or_init(work_out))
    }

    pub fn sight(&self, from: usize, to: usize, work_out: impl FnOnce() -> bool) -> bool {
        let Some(row) = self.sight.get(from) else { return work_out() };
        let known = &row.get_or_init(|| self.sight.iter().map(|_| AtomicU8::new(UNKNOWN)).collect())[to];
        if known.load(Relaxed) == UNKNOWN {
            known.store(if work_out() { SEEN } else { HIDDEN }, Relaxed);
        }
        known.load(Relaxed) == SEEN
    }
}

impl Clone for Memory {
    fn clone(&self) -> Memory {
        Memory::new(self.ranges.len())
    }
}

/// It follows from the rest of the board, so it tells no two boards apart.
impl PartialEq for Memory {
    fn eq(&self, _: &Memory) -> bool {
        true
    }
}

impl Eq for Memory {}

impl std::fmt::Debug for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Memory")
    }
}
