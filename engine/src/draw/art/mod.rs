//! The pictures of cards, units and places.

pub mod backdrop;
pub mod backs;
pub mod badge;
pub mod card;
pub mod figure;
mod shapes;
