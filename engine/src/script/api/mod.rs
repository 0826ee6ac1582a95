//! What scripts can call in play, one sort of handle a file, and the calls from the rules into them.

mod arguments;
mod binder;
mod board;
mod calls;
mod card;
mod changes;
mod console;
mod context;
mod counters;
mod effects;
mod event;
mod members;
mod pools;
mod run;
mod unit;

pub use members::{binding_names, members};
