//! An experiment on a thread of its own, whose report grows as its fights end.

use super::{Experiment, Got, Report, Request, Shard, Store};
use crate::source::Sources;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const REFRESH: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Shared {
    latest: Mutex<Option<Got<Arc<Report>>>>,
    stopped: AtomicBool,
}

/// Dropping it stops the work.
pub struct LiveBalance(Arc<Shared>);

impl LiveBalance {
    /// It leaves a core to the caller.
    pub fn start(sources: Arc<Sources>, request: Request) -> LiveBalance {
        let shared = Arc::new(Shared::default());
        let own = shared.clone();
        let work = move || {
            let post =
                |report: Got<Report>| _ = own.latest.lock().map(|mut latest| *latest = Some(report.map(Arc::new)));
            let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
            let (mut store, mut posted) = (Store::usual(), None::<Instant>);
            let peers = store.peers(&request.game);
            let ledger = Experiment::plan(&sources, &request).and_then(|experiment| {
                experiment.run(Shard::WHOLE, threads, &mut store, &mut |ledger, _| {
                    if posted.is_none_or(|at| at.elapsed() > REFRESH) {
                        post(Ok(Report::new(ledger, &peers, "")));
                        posted = Some(Instant::now());
                    }
                    !own.stopped.load(Ordering::Relaxed)
                })
            });
            post(ledger.map(|ledger| Report::new(&ledger, &peers, "")));
        };
        if let Err(error) = std::thread::Builder::new().name("balance".into()).stack_size(8 << 20).spawn(work) {
            tracing::warn!("cannot measure in the background: {error}");
        }
        LiveBalance(shared)
    }

    /// Never waits.
    pub fn latest(&self) -> Option<Got<Arc<Report>>> {
        self.0.latest.lock().ok()?.clone()
    }
}

impl Drop for LiveBalance {
    fn drop(&mut self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }
}
