//! The balance lab: the same seeds, played with and without a card, or before and after an edit.

mod analysis;
mod changes;
mod fight;
mod findings;
mod ledger;
mod live;
mod plan;
pub mod report;
mod running;
mod statistics;
mod store;
mod vary;
mod verdicts;

pub use changes::changed_cards;
pub use findings::quoted;
pub use ledger::{Ledger, Shard};
pub use live::LiveBalance;
pub use plan::{Experiment, Request};
pub use report::Report;
pub use running::Progress;
pub use statistics::{Interval, estimate};
pub use store::Store;

type Got<T> = Result<T, Vec<crate::diagnostic::Diagnostic>>;
