//! Agents. Each is handed a copy of the battle whose secrets were resampled.

mod agenda;
mod agent;
mod appraisal;
mod change;
pub mod draft;
pub mod heuristics;
pub mod rig;
pub mod search;
mod sight;
mod simple;
mod tryout;

pub use agent::{Agent, AgentKind, Effort};
pub use appraisal::Appraisal;
pub use sight::{blindfolded, seen_key};
