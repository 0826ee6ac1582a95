//! Reads Lua as text, without running it.

mod lint;
mod numbers;
mod outline;
mod tokens;

pub use lint::lint;
pub use numbers::{Literal, names_of};
pub use outline::{Field, Outline, is_keyword};
pub use tokens::{Token, tokens};
