//! The rules of a run. They know no gold, shop, rest or event: a campaign's scripts say what happens, and these
//! rules keep the party, ask the questions and tell the hooks.
//!
//! No Lua stack is ever suspended. A room's script runs from the state at its door, with the answers so far, until it
//! reaches a question that has none.

mod aftermath;
mod asides;
mod course;
mod detours;
mod fights;
mod hooks;
mod journal;
mod journey;
mod offers;
mod party;
mod prices;
mod redrawing;
mod rooms;
mod setup;
mod supposing;

pub use aftermath::Aftermath;
pub use course::{News, Run, Stop, Visit};
pub use detours::Detour;
pub use journal::{Aside, Book, Dice, Entry, Episode, MOST_ANSWERS, Question, Queued};
pub use journey::{Journey, RunEvent, RunRules, RunScripts};
pub use offers::DeckPick;
pub use setup::{Choices, Setup};
pub use supposing::Supposed;
