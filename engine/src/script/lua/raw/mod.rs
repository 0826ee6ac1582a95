//! The only `unsafe` code. Calls in play go through Lua's own stack, which is several times faster than mlua's layer.
//!
//! Every function that this folder offers is safe to call with any arguments. Two rules make it so:
//!
//! - Lua raises an error by a long jump, so whatever can raise one (a push that allocates, or `lua_error`) runs only
//!   in a host function's outermost frames, which own nothing that needs dropping.
//! - A panic must not unwind through Lua's C frames, so it is caught at the edge, travels as a Lua error, and is
//!   resumed once Lua has returned.
#![allow(unsafe_code)]

mod dispatch;
mod host;
mod invoke;
mod lend;
mod open;
mod slot;
mod stack;
#[cfg(test)]
mod tests;

pub use dispatch::install_handles;
pub use host::{Host, MemberName, Request};
pub use invoke::invoke;
pub use lend::{Lent, lend_resolver, with_resolver};
pub use open::open_sandbox;
pub use slot::{Call, Slot};
pub use stack::{Pushed, Stack};
