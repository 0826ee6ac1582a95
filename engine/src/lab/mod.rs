//! Many fights or runs, played by an agent on every core.

pub mod balance;
pub mod benchmark;
mod cache;
mod simulation;
mod statistics;
mod threads;
mod totals;
mod trial;
pub mod tuning;

pub use cache::Cache;
pub use simulation::simulate;
pub use totals::Totals;
pub use trial::{Study, Subject};
