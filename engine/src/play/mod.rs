//! Playing: sessions, runs, scenarios and what the player sees.

mod advice;
mod adviser;
mod console;
pub mod describe;
mod fight;
mod names;
pub mod rehearsal;
mod reload;
mod run;
pub mod scenario;
mod session;
pub mod view;

pub use advice::{Advice, Turn, play_turn};
pub use console::{CONSOLE_HELP, Completion, Response, Vocabulary};
pub use fight::{Fight, Order};
pub use session::{Opening, Played, Session, runs_folder};
