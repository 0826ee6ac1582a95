//! Definitions and the state of a battle, as plain data.

mod battle;
mod catalog;
mod command;
mod definitions;
mod effect;
mod encounter;
mod events;
mod handles;
mod holdings;
mod hooks;
mod limits;
mod listeners;
mod look;
mod piles;
mod program;
mod registry;
mod unit;
mod words;

pub use battle::*;
pub use catalog::*;
pub use command::*;
pub use definitions::*;
pub use effect::*;
pub use encounter::*;
pub use events::*;
pub use handles::*;
pub use hooks::*;
pub use limits::*;
pub use listeners::*;
pub use look::*;
pub use program::*;
pub use registry::*;
pub use unit::*;
pub use words::Worded;
pub(crate) use words::worded;
