//! What an edit has changed, and how it reaches the fight in progress.

mod changes;
mod landing;
mod words;

pub use changes::{changes, new_cards};
pub use landing::{Landing, OpenFight};
