//! Reads Lua as text, without running it.

mod lint;
mod numbers;
mod tokens;

pub use lint::lint;
pub use numbers::{WrittenNumber, written_numbers};
pub use tokens::{Token, tokens};
