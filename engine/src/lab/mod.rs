//! Many fights or runs, played by an agent on every core.

pub mod balance;
pub mod benchmark;
mod simulation;
mod totals;
mod trial;

pub use simulation::simulate;
pub use totals::Totals;
pub use trial::{Study, Subject};
