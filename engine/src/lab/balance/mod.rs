//! The balance lab: the same seeds, played with and without a card, or before and after an edit.

mod analysis;
mod changes;
mod experiment;
mod fight;
mod findings;
mod ledger;
mod live;
pub mod report;
mod running;
mod statistics;
mod store;
mod vary;
mod verdicts;

pub use changes::{changed_cards, fingerprint};
pub use experiment::{Experiment, Request};
pub use findings::quoted;
pub use ledger::{Ledger, Shard, UNPLAYABLE};
pub use live::LiveBalance;
pub use report::Report;
pub use running::Progress;
pub use statistics::{Interval, estimate};
pub use store::Store;
