//! Turns the uses of targetings and actions in a card or a hook into a program, and into its words.

mod actions;
mod aims;
mod arguments;
mod conditions;
mod recording;
mod steps;
mod writer;

pub use writer::Writer;
