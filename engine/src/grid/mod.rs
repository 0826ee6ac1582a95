//! The board's geometry: cells, walls, range, sight and routes. It knows nothing of units.

mod cell;
mod distances;
mod floor;
mod hex_sight;
mod memory;
mod range;
mod routes;
mod shortcuts;
mod sight;
#[cfg(test)]
mod tests;
mod tiling;

pub use cell::{Body, Cell};
pub use distances::Distances;
pub use floor::Grid;
pub use routes::{Ground, Heading, Price, Routes};
pub use shortcuts::Slope;
pub use tiling::Tiling;
