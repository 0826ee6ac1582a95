//! A Lua state for scripts that stand beside a game's, so that a fault in one of them costs the game nothing.
//! It knows no definition by name: its user hands it a table of defining functions, and reads what they are given.

mod defining;
mod running;
mod values;

pub use super::lua::Datum;
pub use defining::{Definer, Library};
pub use running::{Fields, Host};
pub use values::{Formula, Given, Written};
