//! Whole runs: playing them into a log, and what logs show.

mod job;
mod logs;
mod recordings;
mod stats;
mod tally;

pub use job::Job;
pub use logs::{is_log, join_parts, read_logs};
pub use recordings::{Recording, Recordings};
pub use stats::*;
