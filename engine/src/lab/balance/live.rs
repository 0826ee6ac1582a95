//! Judges a save and rates things on a thread of its own, with figures that grow as its fights end.

use super::comparison::edit_verdict;
use super::experiment::Experiment;
use super::judging::Saved;
use super::ledger::Ledger;
use super::report::{EditVerdict, Finding, Peer, Report, Worth};
use super::request::Request;
use super::running::{Crew, Progress};
use super::store::Store;
use crate::diagnostic::Diagnostic;
use crate::lab::Shard;
use crate::source::Sources;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Each new figure costs the window a frame, which may be drawn on the same cores.
const REFRESH: Duration = Duration::from_millis(400);
/// An edit gets so many times the usual fights before anything is rated, and then ever more.
const ROUNDS: [usize; 6] = [2, 8, 32, 128, 512, 2_048];

/// What is known so far.
#[derive(Clone, Default)]
pub struct Measured {
    /// The sort, id and name of what the save changed. With none, it rates the things that were asked for.
    pub subjects: Vec<[String; 3]>,
    pub left_out: usize,
    pub edits: Vec<EditVerdict>,
    pub worths: Vec<Worth>,
    pub problems: Vec<Finding>,
    pub progress: Progress,
    pub is_done: bool,
    pub failure: Option<String>,
}

#[derive(Default)]
struct Shared {
    /// Nothing until it has found what the save changed.
    latest: Mutex<Option<Measured>>,
    stopped: AtomicBool,
}

impl Shared {
    fn post(&self, change: impl FnOnce(&mut Measured)) {
        if let Ok(mut latest) = self.latest.lock() {
            change(latest.get_or_insert_default());
        }
    }

    fn post_figures(&self, ledger: &Ledger, peers: &[Peer]) {
        if ledger.brief.matchups.is_empty() {
            return;
        }
        let report = Report::new(ledger, peers, "");
        self.post(|measured| {
            for edit in &report.edits {
                measured.edits.retain(|known| (&known.sort, &known.id) != (&edit.sort, &edit.id));
                measured.edits.push(edit.clone());
            }
            if report.edits.is_empty() {
                measured.worths = report.all_worths().cloned().collect();
            }
            if report.edits.is_empty() || measured.worths.is_empty() {
                measured.problems = report.problems;
            }
        });
    }

    fn measure(
        &self,
        old: Option<&Arc<Sources>>,
        sources: &Arc<Sources>,
        mut request: Request,
    ) -> Result<(), Vec<Diagnostic>> {
        let mut saved = Saved::new(old, sources, &request.game)?;
        if !saved.subjects().is_empty() {
            request.things = saved.things();
        }
        self.post(|measured| (measured.subjects, measured.left_out) = (saved.subjects(), saved.left_out));
        let store = Store::usual();
        let peers = store.peers(&request.game);
        let mut posted: Option<Instant> = None;
        let mut watch = |ledger: &Ledger, progress| {
            // This is the last sight of an edit's fights before the next edit's begin.
            let has_verdict = edit_verdict(ledger).is_some_and(|edit| edit.verdict.is_some());
            if has_verdict || posted.is_none_or(|at| at.elapsed() > REFRESH) {
                self.post_figures(ledger, &peers);
                self.post(|measured| measured.progress = progress);
                posted = Some(Instant::now());
            }
            !self.stopped.load(Ordering::Relaxed)
        };
        let mut crew = Crew::new(std::thread::available_parallelism().map_or(1, usize::from), store, &mut watch);
        for times in ROUNDS {
            saved.judge(&request, times, &mut crew)?;
            saved.ledgers().for_each(|ledger| self.post_figures(ledger, &peers));
            if times == ROUNDS[0] && !request.things.is_empty() && !crew.is_stopped() {
                let Some(experiment) = Experiment::new(sources, &request, &mut crew)? else { break };
                self.post_figures(&experiment.run(Shard::WHOLE, &mut crew)?, &peers);
            }
            if saved.is_settled() || crew.is_stopped() {
                break;
            }
        }
        Ok(())
    }
}

/// Dropping it stops the work.
pub struct LiveBalance(Arc<Shared>);

impl LiveBalance {
    /// It judges what differs from the `old` content, and if nothing does, it rates the request's things.
    pub fn start(old: Option<Arc<Sources>>, sources: Arc<Sources>, request: Request) -> LiveBalance {
        let shared = Arc::new(Shared::default());
        let worker = shared.clone();
        let work = move || {
            let failure = worker
                .measure(old.as_ref(), &sources, request)
                .err()
                .and_then(|all| all.first().map(Diagnostic::summary));
            worker.post(|measured| (measured.failure, measured.is_done) = (failure, true));
        };
        if let Err(error) = std::thread::Builder::new().name("balance".into()).stack_size(8 << 20).spawn(work) {
            tracing::warn!("cannot measure in the background: {error}");
        }
        LiveBalance(shared)
    }

    /// It never waits.
    pub fn latest(&self) -> Option<Measured> {
        self.0.latest.lock().ok()?.clone()
    }
}

impl Drop for LiveBalance {
    fn drop(&mut self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }
}
