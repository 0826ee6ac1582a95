//! Shares a study's trials out among threads.

use super::threads::on_each_thread;
use super::totals::Totals;
use super::trial::Study;
use crate::ai::AgentKind;
use crate::ai::heuristics::Heuristics;
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::source::Sources;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The most trials that a thread takes at a time, if they are played at random.
const BATCH: u64 = 512;

/// Hands out the numbers of a study's trials, a batch at a time.
struct Batches {
    next: AtomicU64,
    size: u64,
    trials: u64,
}

impl Batches {
    fn new(study: &Study, threads: usize) -> Batches {
        let largest = if study.agent == AgentKind::Random { BATCH } else { BATCH / 32 };
        let size = (study.trials / (threads as u64 * 16)).clamp(1, largest);
        Batches { next: AtomicU64::new(0), size, trials: study.trials }
    }

    fn take(&self) -> Option<Range<u64>> {
        let first = self.next.fetch_add(self.size, Ordering::Relaxed);
        (first < self.trials).then(|| first..first.saturating_add(self.size).min(self.trials))
    }
}

/// Plays batches on this thread until none is left.
fn work(game: &Game, study: &Study, batches: &Batches, progress: &dyn Fn(u64)) -> Checked<(Totals, Duration)> {
    let party = study.party(game)?;
    if study.agent == AgentKind::Optimized {
        // Loading is no part of the time. A fault shows in each trial.
        let _ = Heuristics::of(game);
    }
    let mut totals = Totals::default();
    let started = Instant::now();
    for (nth, trials) in std::iter::from_fn(|| batches.take()).enumerate() {
        totals = totals.merged(Totals::of(study, game, &party, trials.clone()));
        progress(trials.end - trials.start);
        // State in a script would leak from one trial into the next, so it is looked for early as well as at the end.
        if nth == 0 {
            game.vm.verify()?;
        }
    }
    game.vm.verify()?;
    Ok((totals, started.elapsed()))
}

/// The result does not depend on `threads`: each trial has its own seed, and the totals are whole numbers.
/// Also returns the time that the trials took, without loading.
pub fn simulate(
    sources: &Arc<Sources>,
    game: &str,
    study: &Study,
    threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<(Totals, Duration), Vec<Diagnostic>> {
    let batches = Batches::new(study, threads);
    let parts = on_each_thread(sources, game, threads, |game| work(game, study, &batches, progress))?;
    let mut all = Totals::default();
    let mut longest = Duration::ZERO;
    for (totals, time) in parts {
        all = all.merged(totals);
        longest = longest.max(time);
    }
    Ok((all, longest))
}
