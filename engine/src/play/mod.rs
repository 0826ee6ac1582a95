//! Playing: sessions, runs, scenarios and what the player sees.

mod console;
pub mod describe;
mod fight;
mod reload;
mod run;
pub mod scenario;
mod session;
pub mod view;

pub use console::{CONSOLE_HELP, Response};
pub use fight::Fight;
pub use run::Run;
pub use session::{Opening, Session};
