//! Turns a battle and its events into views.

mod beats;
mod cards;
mod counters;
mod describer;
mod fight;
mod gallery;
mod numbers;
mod places;
mod preview;
mod threat;
mod units;

pub use cards::{card_at_rest, potion_badge};
pub use describer::{Describer, badge};
pub use fight::fight_view;
pub use gallery::gallery;
pub use preview::{preview, reach};
pub use threat::{incoming, threat};
pub use units::adventurer_view;

use super::Fight;
use super::view::*;
use crate::battle::{Candidate, Choice, Event};
use crate::content::Game;
use crate::model::*;
