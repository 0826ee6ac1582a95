//! The rules. A command is checked, then executed by a `Resolver`: play, search, tests and the lab
//! all come through here.

mod aim;
mod budget;
mod cards;
mod check;
mod choice;
mod counters;
mod custom_piles;
mod damage;
mod edit;
mod effects;
mod event;
mod facts;
mod foresight;
mod frame;
mod ground;
mod hearing;
mod initiative;
mod interrupt;
mod legal;
mod modifiers;
mod monsters;
mod movement;
mod outcome;
mod pending;
mod play;
mod programs;
mod refusal;
mod resolver;
mod round;
mod setup;
mod stages;
mod statuses;
mod summons;
mod travel;
mod triggers;

pub use budget::Budget;
pub use cards::too_many_cards;
pub use choice::*;
pub use edit::Edit;
pub use event::Event;
pub use frame::*;
pub use interrupt::*;
pub use modifiers::{Reason, Step};
pub use outcome::plain_outcome;
pub use pending::Task;
pub use refusal::Refusal;
pub use resolver::{Resolver, Rules, Scripts};
pub use stages::Foresight;

use crate::diagnostic::Diagnostic;
use crate::grid::{Body, Cell};
use crate::model::*;
use smallvec::SmallVec;
