//! RON and JSON files as one kind of value, which remembers where each part was written.
//!
//! The `ron` and `jsonc-parser` crates read the text. The files here place an error or an edit in it.

mod edit;
mod file;
mod format;
mod from_json;
mod from_ron;
mod loose;
mod mismatch;
mod node;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod typed;
mod write;

pub use file::Document;
pub use write::to_text;
