//! Plays an experiment's fights on several threads.

use super::experiment::Experiment;
use super::fight;
use super::ledger::{Ledger, Record, Shard};
use super::store::Store;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// How often the caller is asked whether to go on, when no fight ends.
const PULSE: Duration = Duration::from_millis(100);

/// Counts of fights. `done` and `total` leave out those that the cache had.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
    pub cached: u64,
}

type Finished = Result<(usize, usize, Record), Vec<Diagnostic>>;

impl Experiment {
    fn work(&self, next: &(dyn Fn() -> Option<(usize, usize)> + Sync), finished: Sender<Finished>) {
        let mut games: Vec<Option<Result<Game, Vec<Diagnostic>>>> = self.contents.iter().map(|_| None).collect();
        while let Some((place, number)) = next() {
            let series = &self.brief.series[place];
            let game = games[series.content]
                .get_or_insert_with(|| Game::load(&self.contents[series.content], &self.brief.game));
            let record = game.as_ref().map(|game| fight::play(game, &self.brief, series, self.effort, number));
            if finished.send(record.map(|record| (place, number, record)).map_err(Clone::clone)).is_err() {
                return;
            }
        }
    }

    /// `watch` sees the results as they come, and returns whether to go on. They do not depend on `threads`.
    pub fn run(
        &self,
        shard: Shard,
        threads: usize,
        store: &mut Store,
        watch: &mut dyn FnMut(&Ledger, Progress) -> bool,
    ) -> Result<Ledger, Vec<Diagnostic>> {
        let mut ledger = Ledger::new(self.brief.clone(), shard);
        store.recall(&mut ledger);
        let known = ledger.clone();
        let cached = known.records.iter().map(|records| records.len() as u64).sum();
        let mut progress = Progress { done: 0, total: known.missing().count() as u64, cached };
        let waiting = Mutex::new(known.missing());
        let next = || waiting.lock().ok()?.next();
        std::thread::scope(|scope| {
            let (finished, results) = channel();
            for _ in 0..threads.min(progress.total as usize) {
                let worker = std::thread::Builder::new().stack_size(8 << 20);
                let finished = finished.clone();
                let started = worker.spawn_scoped(scope, || self.work(&next, finished));
                started.map_err(|error| vec![Diagnostic::error(format!("cannot start {threads} threads: {error}"))])?;
            }
            drop(finished);
            while watch(&ledger, progress) {
                match results.recv_timeout(PULSE) {
                    Ok(result) => {
                        let (place, number, record) = result?;
                        store.keep(&self.brief, &self.brief.series[place], number, &record);
                        ledger.records[place].insert(number, record);
                        progress.done += 1;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            Ok(ledger)
        })
    }
}
