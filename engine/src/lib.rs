//! A card-battle engine with hot-reloaded Lua content.

pub mod diagnostic;
pub mod grid;
pub mod model;
pub mod play;
pub mod source;
