//! Many fights or runs, played by an agent on every core.

pub mod balance;
pub mod bench;
mod totals;
mod trial;

pub use totals::Totals;
pub use trial::{Study, Subject};

use crate::ai::AgentKind;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::source::Sources;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The most trials that a thread takes at a time, if they are played at random.
const BATCH: u64 = 512;

/// The result does not depend on `threads`: each trial has its own seed, and the totals are whole numbers.
/// Also returns the time that the trials took, without loading.
pub fn simulate(
    sources: &Arc<Sources>,
    game: &str,
    study: &Study,
    threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<(Totals, Duration), Vec<Diagnostic>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build();
    let pool = pool.map_err(|error| vec![Diagnostic::error(format!("cannot start {threads} threads: {error}"))])?;
    let largest = if study.agent == AgentKind::Random { BATCH } else { BATCH / 32 };
    let (next, batch) = (AtomicU64::new(0), (study.trials / (threads as u64 * 16)).clamp(1, largest));
    let work = || -> Result<(Totals, Duration), Vec<Diagnostic>> {
        let game = Game::load(sources, game)?;
        let party = study.party(&game).map_err(|problem| vec![problem])?;
        if study.agent == AgentKind::Optimized {
            // Loading is no part of the time. A fault shows in each trial.
            let _ = game.heuristics();
        }
        let (mut totals, started) = (Totals::default(), Instant::now());
        // State in a script would leak from one trial into the next, so no figure could be trusted.
        let (verify, mut is_first) = (|| game.vm.verify().map_err(|problem| vec![problem]), true);
        loop {
            let first = next.fetch_add(batch, Ordering::Relaxed);
            let trials = first..first.saturating_add(batch).min(study.trials);
            if trials.is_empty() {
                return verify().map(|()| (totals, started.elapsed()));
            }
            totals = totals.merged(study.play(&game, &party, trials.clone()));
            progress(trials.end - trials.start);
            if std::mem::replace(&mut is_first, false) {
                verify()?;
            }
        }
    };
    pool.broadcast(|_| work()).into_iter().try_fold((Totals::default(), Duration::ZERO), |(all, longest), part| {
        part.map(|(totals, time)| (all.merged(totals), longest.max(time)))
    })
}
