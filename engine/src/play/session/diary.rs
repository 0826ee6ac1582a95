//! What a session knows of its run beyond the position. It is saved with the run.

use crate::play::run::Chronicle;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Diary {
    /// That of its log and its recording. It is empty until either is written.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    pub chronicle: Chronicle,
    pub has_own_moves: bool,
    /// The agent has made a move, or the console has changed something.
    pub has_help: bool,
    pub is_logged: bool,
}
