//! Definitions and the state of a battle, as plain data.

mod command;
mod look;

pub use command::*;
pub use look::*;
