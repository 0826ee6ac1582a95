//! Where things go, as pure functions of the window's size and of how many there are.

mod board;
mod decks;
mod hand;
mod screen;
mod shelf;
mod stage;
#[cfg(test)]
mod tests;

pub use board::BoardLayout;
pub use decks::*;
pub use hand::*;
pub use screen::*;
pub use shelf::*;
pub use stage::*;
