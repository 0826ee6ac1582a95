//! Work on several threads, each with a game of its own.

use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::source::Sources;
use std::sync::Arc;

pub(super) fn on_each_thread<T: Send>(
    sources: &Arc<Sources>,
    game: &str,
    threads: usize,
    work: impl Fn(&Game) -> Checked<T> + Sync,
) -> Result<Vec<T>, Vec<Diagnostic>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build();
    let pool = pool.map_err(|error| vec![Diagnostic::error(format!("cannot start {threads} threads: {error}"))])?;
    pool.broadcast(|_| work(&Game::load(sources, game)?).map_err(|problem| vec![problem])).into_iter().collect()
}
