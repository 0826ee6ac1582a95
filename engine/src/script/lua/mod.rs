//! A Lua state in its sandbox, and the values that pass in and out of it.

pub mod errors;
mod files;
mod functions;
mod handle;
mod members;
mod modules;
mod patterns;
mod raw;
mod read;
mod records;
mod reply;
mod sandbox;
#[cfg(test)]
mod sandbox_tests;
mod syntax;
mod tape;
mod tracker;
mod tracking;
mod trails;
mod vm;

pub use functions::{Argument, Bound};
pub use handle::{Handle, NAMES};
pub use members::Member;
pub use raw::{Call, Pushed, Slot, with_resolver};
pub use read::{LONGEST_LIST, Read, icon};
pub use records::{Datum, Record};
pub use reply::Reply;
pub use tape::{Pretence, Tape};
pub use vm::{LentRun, Vm, is_lent, with_vm};
