//! Between fights. The host finds out what each choice would do, and the scripts say what that is worth.
//!
//! An option is taken on copies of the run (`worlds`, `stroll`), and the party that comes of it plays a sample of the
//! fights ahead (`gauntlet`). What HP and coins are worth follows from the best `route` over the map. All that is
//! known of rooms and acts to come is a `survey` of other runs.

mod cards;
mod choose;
mod coins;
mod gauntlet;
mod haul;
mod outcomes;
mod race;
mod records;
mod route;
mod stroll;
mod survey;
mod thinker;
mod upkeep;
mod worlds;

pub use cards::{Rank, ranks};
pub use choose::{appraise_offer, appraise_rooms};
pub use coins::coins_in_fight;
pub use thinker::Memory;
