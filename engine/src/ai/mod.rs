//! Agents. Each is handed a copy of the battle whose secrets were resampled.

mod agent;
pub mod draft;
pub mod search;
mod sight;
mod simple;

pub use agent::{Agent, AgentKind, Effort};
pub use sight::blindfolded;
