//! A card-battle engine with hot-reloaded Lua content.
//!
//! The supported interfaces are the `moonhand` program and its Lua API. The modules here are
//! public for the program and its tests alone, and may change in any release.

#[doc(hidden)]
pub mod ai;
#[doc(hidden)]
pub mod battle;
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "client")]
mod client;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod source;
