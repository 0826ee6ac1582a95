//! Many fights or runs, played by an agent on every core.

pub mod balance;
pub mod benchmark;
mod cache;
pub mod numbers;
pub mod runs;
mod shard;
mod simulation;
pub mod statistics;
mod threads;
mod totals;
mod trial;
pub mod tuning;

pub use cache::Cache;
pub use shard::Shard;
pub use simulation::simulate;
pub use totals::Totals;
pub use trial::{Study, Subject};
