//! What takes a game off the designer's machine: cards on paper or as pictures, and a program for players.

mod bundle;
pub mod cards;
pub mod export;
pub mod pdf;
pub mod pictures;
pub mod press;
