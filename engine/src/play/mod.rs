//! Playing: sessions, runs, scenarios and what the player sees.

mod advice;
mod adviser;
mod console;
pub mod describe;
mod fight;
mod names;
mod position;
pub mod rehearsal;
mod reload;
mod run;
pub mod scenario;
mod session;
mod stand_ins;
pub mod view;

pub use advice::{Advice, Turn, play_turn};
pub use console::{CONSOLE_HELP, Completion, Response, Vocabulary};
pub use fight::{Fight, Order};
pub use position::Position;
pub use run::{Chronicle, HELPED, Listed, Note, OfferNote, OptionNote, PERSON, RunLog, SimNote, Told, hp_lost, listed};
pub use session::{Opening, Played, Release, RunFolders, Session};
