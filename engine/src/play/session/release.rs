//! What a session knows of the exported game that it plays.

use crate::play::scenario::Scenario;
use std::path::PathBuf;

#[derive(Clone, Debug, Default)]
pub struct Release {
    /// What its designer called this version.
    pub version: String,
    /// The console and the rest of the designer's tools are on.
    pub has_tools: bool,
    /// Where the log and the recording of each run go.
    pub playtest: Option<PathBuf>,
}

/// How far the recording of the run in hand has been written.
#[derive(Default)]
pub(super) struct Playtest {
    /// The session's first stretch that belongs to this run.
    pub first: usize,
    /// What earlier sessions recorded of it. It is read before the first write.
    pub earlier: Option<Vec<Scenario>>,
    /// How many stretches the session had at the last write.
    pub written: usize,
}
