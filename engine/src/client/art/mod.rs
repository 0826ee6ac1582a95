//! The pictures, all drawn from shapes.

pub mod backdrop;
pub mod badge;
pub mod card;
pub mod figure;
