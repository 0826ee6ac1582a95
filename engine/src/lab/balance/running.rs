//! Plays a ledger's fights on several threads.

use super::brief::{Brief, Play};
use super::ledger::{Ledger, Record};
use super::playing::Player;
use super::store::{Store, jobs};
use crate::ai::Effort;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::source::Sources;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How often the caller is asked whether to go on, when no fight ends.
const PULSE: Duration = Duration::from_millis(100);
/// A thread takes so many fights of one number at a time, since they share their first moves.
const BATCH: usize = 16;

/// Counts of fights. `done` and `total` leave out those that the cache had.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// What is being done, where that is not the experiment's own fights.
    pub stage: Option<&'static str>,
    pub done: u64,
    pub total: u64,
    pub cached: u64,
}

/// The contents that a brief's series are played by, and how hard the agent thinks.
#[derive(Clone)]
pub struct Means {
    pub contents: Vec<Arc<Sources>>,
    pub effort: Effort,
}

/// Who does the playing. The results do not depend on the number of threads.
pub struct Crew<'a> {
    threads: usize,
    pub store: Store,
    /// It sees the results as they come, and returns whether to go on.
    watch: &'a mut dyn FnMut(&Ledger, Progress) -> bool,
    is_stopped: bool,
}

/// A series' place, and the number of a fight.
pub type Task = (usize, usize);

type Finished = Result<(Task, Record), Vec<Diagnostic>>;

fn work(brief: &Brief, means: &Means, next: &(dyn Fn() -> Option<Vec<Task>> + Sync), finished: Sender<Finished>) {
    let mut players: Vec<Option<Result<Player, Vec<Diagnostic>>>> = means.contents.iter().map(|_| None).collect();
    for (place, number) in std::iter::from_fn(next).flatten() {
        let series = &brief.series[place];
        let load = || {
            Game::load(&means.contents[series.content], &brief.game).map(|game| Player::new(game, brief, means.effort))
        };
        let record =
            players[series.content].get_or_insert_with(load).as_mut().map(|player| player.play(series, number));
        if finished.send(record.map(|record| ((place, number), record)).map_err(|problems| problems.clone())).is_err() {
            return;
        }
    }
}

impl<'a> Crew<'a> {
    pub fn new(threads: usize, store: Store, watch: &'a mut dyn FnMut(&Ledger, Progress) -> bool) -> Crew<'a> {
        Crew { threads, store, watch, is_stopped: false }
    }

    /// Once it is stopped, it plays nothing more.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Plays what the ledger and the cache lack, or until it `is_enough`.
    pub(super) fn complete(
        &mut self,
        ledger: &mut Ledger,
        means: &Means,
        stage: Option<&'static str>,
        is_enough: &dyn Fn(&Ledger) -> bool,
    ) -> Result<(), Vec<Diagnostic>> {
        self.store.recall(ledger);
        let known = ledger.clone();
        let cached = known.records.iter().map(|records| records.len() as u64).sum();
        let progress = Progress { stage, done: 0, total: known.missing().count() as u64, cached };
        self.play(ledger, means, known.missing(), progress, is_enough)
    }

    pub(super) fn play(
        &mut self,
        ledger: &mut Ledger,
        means: &Means,
        tasks: impl Iterator<Item = Task> + Send,
        mut progress: Progress,
        is_enough: &dyn Fn(&Ledger) -> bool,
    ) -> Result<(), Vec<Diagnostic>> {
        let (brief, jobs) = (ledger.brief.clone(), jobs(&ledger.brief));
        let waiting = Mutex::new(tasks.peekable());
        let next = || {
            let mut waiting = waiting.lock().ok()?;
            let first = waiting.next()?;
            let is_fight = |place: usize| brief.series[place].play == Play::Fights;
            let alike = std::iter::from_fn(|| {
                waiting.next_if(|task| task.1 == first.1 && is_fight(task.0) && is_fight(first.0))
            });
            Some(std::iter::once(first).chain(alike).take(BATCH).collect())
        };
        let threads = if self.is_stopped || is_enough(ledger) { 0 } else { self.threads.min(progress.total as usize) };
        std::thread::scope(|scope| {
            let (finished, results) = channel();
            for _ in 0..threads {
                let worker = std::thread::Builder::new().stack_size(8 << 20);
                let finished = finished.clone();
                let started = worker.spawn_scoped(scope, || work(&brief, means, &next, finished));
                started.map_err(|error| vec![Diagnostic::error(format!("cannot start {threads} threads: {error}"))])?;
            }
            drop(finished);
            loop {
                self.is_stopped |= !(self.watch)(ledger, progress);
                if self.is_stopped || is_enough(ledger) {
                    return Ok(());
                }
                match results.recv_timeout(PULSE) {
                    Ok(result) => {
                        let ((place, number), record) = result?;
                        self.store.keep(jobs[place], &brief.series[place], number, &record);
                        ledger.records[place].insert(number, record);
                        progress.done += 1;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            }
        })
    }
}
