//! Lua: the sandbox, what scripts can call, and how their definitions become a catalog.
//! No other module names mlua.

mod api;
mod bound;
mod calls;
mod console;
mod current;
mod define;
mod dispatch;
mod errors;
mod handle;
pub mod heuristics;
mod lint;
mod modules;
mod numbers;
mod reply;
#[cfg(test)]
mod sandbox_tests;
mod stack;
mod syntax;
mod tokens;
mod vm;

pub use api::binding_names;
pub use api::run::{Offer, OfferOption, Plan, RoomPlan, RunState};
pub use define::{clash, is_defined_in, load_game};
pub use lint::lint;
pub use numbers::{WrittenNumber, written_numbers};
pub use vm::Vm;
