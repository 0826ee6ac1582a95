//! The balance lab: the same seeds, played with and without a thing, or before and after an edit.
//!
//! A `Request` becomes an `Experiment`, whose `Brief` lists series of fights. A `Crew` plays them into a `Ledger`, and a
//! `Report` is worked out from that alone.

mod analysis;
mod bout;
mod brief;
mod comparison;
mod drawn;
mod edits;
mod experiment;
mod findings;
mod judging;
mod ledger;
mod live;
mod pairs;
mod playing;
mod rated;
pub mod report;
mod request;
mod running;
mod samples;
mod store;
mod vary;
mod verdicts;

pub use brief::{Sort, Thing, UNPLAYABLE};
pub use experiment::Experiment;
pub use findings::quoted;
pub use judging::Saved;
pub use ledger::Ledger;
pub use live::{LiveBalance, Measured};
pub use report::Report;
pub use request::{Parties, Request};
pub use running::{Crew, Progress};
pub use store::Store;
