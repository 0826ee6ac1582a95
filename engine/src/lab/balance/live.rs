//! An experiment on a thread of its own, whose report grows as its fights end.

use super::experiment::{Experiment, Request};
use super::ledger::Shard;
use super::report::Report;
use super::store::Store;
use crate::diagnostic::Diagnostic;
use crate::source::Sources;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const REFRESH: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Shared {
    latest: Mutex<Option<Result<Arc<Report>, Vec<Diagnostic>>>>,
    stopped: AtomicBool,
}

impl Shared {
    fn post(&self, report: Result<Report, Vec<Diagnostic>>) {
        if let Ok(mut latest) = self.latest.lock() {
            *latest = Some(report.map(Arc::new));
        }
    }

    /// Runs the experiment, and posts a report now and then, and at the end.
    fn measure(&self, sources: &Arc<Sources>, request: &Request) {
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let mut store = Store::usual();
        let peers = store.peers(&request.game);
        let mut posted: Option<Instant> = None;
        let ledger = Experiment::new(sources, request).and_then(|experiment| {
            experiment.run(Shard::WHOLE, threads, &mut store, &mut |ledger, _| {
                if posted.is_none_or(|at| at.elapsed() > REFRESH) {
                    self.post(Ok(Report::new(ledger, &peers, "")));
                    posted = Some(Instant::now());
                }
                !self.stopped.load(Ordering::Relaxed)
            })
        });
        self.post(ledger.map(|ledger| Report::new(&ledger, &peers, "")));
    }
}

/// Dropping it stops the work.
pub struct LiveBalance(Arc<Shared>);

impl LiveBalance {
    /// It leaves a core to the caller.
    pub fn start(sources: Arc<Sources>, request: Request) -> LiveBalance {
        let shared = Arc::new(Shared::default());
        let worker = shared.clone();
        let work = move || worker.measure(&sources, &request);
        if let Err(error) = std::thread::Builder::new().name("balance".into()).stack_size(8 << 20).spawn(work) {
            tracing::warn!("cannot measure in the background: {error}");
        }
        LiveBalance(shared)
    }

    /// The newest report. It never waits for one.
    pub fn latest(&self) -> Option<Result<Arc<Report>, Vec<Diagnostic>>> {
        self.0.latest.lock().ok()?.clone()
    }
}

impl Drop for LiveBalance {
    fn drop(&mut self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }
}
