//! Stops a script or a move that runs away.

use crate::diagnostic::Diagnostic;
use cpu_time::ThreadTime;
use std::cell::Cell;
use std::time::{Duration, Instant};

const INSTRUCTIONS: i64 = 10_000_000;
/// How many effects, triggers and plays one move may take.
const EFFECTS: u32 = 200_000;
/// Joining huge strings or searching a huge board is one step, so the processor's time backs the counts up.
const PATIENCE: Duration = Duration::from_millis(500);
/// The processor's clock is slow to read, so it starts only once a move has lasted this long.
const GRACE: Duration = Duration::from_millis(5);
/// One runaway is met again in each copy of its card, and by each monster. Later tries get this small a part.
const SHORT_SHARE: u32 = 20;
const MOST_RUNAWAYS: u32 = 12;

#[derive(Clone, Copy, Default)]
enum Clock {
    #[default]
    Idle,
    Wall(Instant),
    Processor(ThreadTime),
}

#[derive(Default)]
pub struct Budget {
    left: Cell<i64>,
    clock: Cell<Clock>,
    runaways: Cell<u32>,
}

impl Budget {
    #[inline]
    pub fn refill(&self) {
        self.left.set(INSTRUCTIONS / i64::from(self.share()));
        self.clock.set(Clock::Idle);
    }

    /// Forgets earlier runaways. A real move starts with it, so that its result does not depend on what was looked at.
    #[inline]
    pub fn renew(&self) {
        self.runaways.set(0);
        self.refill();
    }

    /// Takes the limit off, for the engine's own Lua.
    pub fn lift(&self) {
        self.left.set(i64::MAX);
    }

    /// Runs the engine's own Lua in the middle of a move.
    pub fn uncounted<T>(&self, run: impl FnOnce() -> T) -> T {
        let left = self.left.replace(i64::MAX);
        let result = run();
        self.left.set(left);
        result
    }

    pub fn left(&self) -> i64 {
        self.left.get()
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() < 0
    }

    /// How many scripts or moves have run away since it was renewed.
    pub fn runaways(&self) -> u32 {
        self.runaways.get()
    }

    /// Whether so many have run away that looking for further problems would be slow.
    pub fn has_too_many_runaways(&self) -> bool {
        self.runaways() >= MOST_RUNAWAYS
    }

    pub fn note_runaway(&self) {
        self.runaways.set(self.runaways.get().saturating_add(1));
    }

    #[inline(always)]
    pub fn charge(&self, instructions: i64) -> Result<(), Diagnostic> {
        let before = self.left.get();
        self.left.set(before.saturating_sub(instructions.max(0)));
        if self.is_spent() { Err(self.overspent(before >= 0)) } else { Ok(()) }
    }

    /// As `charge`, and it looks at the clock.
    pub fn tick(&self, instructions: i64) -> Result<(), Diagnostic> {
        self.charge(if self.is_late() { i64::MAX } else { instructions })
    }

    pub(super) fn check_effects(&self, taken: u32) -> Result<(), Diagnostic> {
        let most = EFFECTS / self.share();
        if taken < most {
            return self.tick(0);
        }
        self.note_runaway();
        let problem = Diagnostic::error(format!("this move never ends: it was stopped after {most} effects"));
        Err(problem.with_help("look for triggers or cards that set each other off"))
    }

    #[inline]
    fn share(&self) -> u32 {
        if self.runaways() == 0 { 1 } else { SHORT_SHARE }
    }

    /// A busy or sleeping machine adds nothing to the processor's time, so it fails no move.
    fn is_late(&self) -> bool {
        match self.clock.get() {
            Clock::Idle => self.clock.set(Clock::Wall(Instant::now())),
            Clock::Wall(start) if start.elapsed() < GRACE || self.left.get() > INSTRUCTIONS => {}
            Clock::Wall(_) => {
                if let Ok(now) = ThreadTime::try_now() {
                    self.clock.set(Clock::Processor(now));
                }
            }
            Clock::Processor(start) => return start.try_elapsed().is_ok_and(|time| time > PATIENCE / self.share()),
        }
        false
    }

    #[cold]
    fn overspent(&self, is_new: bool) -> Diagnostic {
        if is_new {
            self.note_runaway();
        }
        Diagnostic::error("this script ran too long, and was stopped: it is over its budget of instructions")
            .with_help("look for a loop that never ends")
    }
}
