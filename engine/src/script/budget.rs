//! Stops a script that runs away.

use crate::diagnostic::Diagnostic;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// The VM reports after this many instructions.
pub const TICK: u32 = 250;
pub const MEMORY: usize = 32 << 20;
const INSTRUCTIONS: i64 = 10_000_000;

/// Joining or comparing huge strings is one instruction each, so a clock backs the count up.
const PATIENCE: Duration = Duration::from_millis(800);
/// The most that one gap counts for, so that a machine that slept does not fail a move.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// Shorter gaps are ordinary work, which the count alone judges.
const SLOW_GAP: Duration = Duration::from_micros(300);

#[derive(Default)]
pub struct Budget {
    left: Cell<i64>,
    last_tick: Cell<Option<Instant>>,
    slow_time: Cell<Duration>,
}

impl Budget {
    #[inline]
    pub fn refill(&self) {
        self.left.set(INSTRUCTIONS);
        self.last_tick.set(None);
        self.slow_time.set(Duration::ZERO);
    }

    /// For the engine's own Lua.
    pub fn lift(&self) {
        self.left.set(i64::MAX);
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() < 0
    }

    #[inline(always)]
    pub fn charge(&self, instructions: i64) -> Result<(), Diagnostic> {
        self.left.set(self.left.get().saturating_sub(instructions.max(0)));
        if self.is_spent() { Err(runaway()) } else { Ok(()) }
    }

    pub fn tick(&self) -> Result<(), Diagnostic> {
        let now = Instant::now();
        let gap = self.last_tick.replace(Some(now)).map_or(Duration::ZERO, |last| now - last);
        if gap > SLOW_GAP && self.left.get() <= INSTRUCTIONS {
            self.slow_time.set(self.slow_time.get() + gap.min(LONGEST_GAP));
            if self.slow_time.get() > PATIENCE {
                self.left.set(-1);
            }
        }
        self.charge(TICK.into())
    }
}

#[cold]
fn runaway() -> Diagnostic {
    Diagnostic::error("this script ran too long, and was stopped: it is over its budget of instructions")
        .with_help("look for a loop that never ends")
}
