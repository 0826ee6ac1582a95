//! A run in play: its fights, its saves, its log, its views and the agent's picks.

mod chronicle;
mod log;
mod picks;
mod saved;
mod saved_checks;
mod saving;
mod summary;
mod views;

pub use chronicle::{Chronicle, Note, Told, hp_lost};
pub use log::*;
pub use saved::*;
pub use saving::damaged;
pub use summary::{Listed, listed, summary};
pub use views::campaign_entries;

use super::fight::{Fight, Progress};
use super::view::Rejection;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::run::{Run, Stop};

impl From<Stop> for Rejection {
    fn from(stop: Stop) -> Rejection {
        match stop {
            Stop::Refused(why) => Rejection::Refused(why),
            Stop::Fault(problem) => Rejection::Script(problem),
        }
    }
}

impl Run {
    /// Begins the fight that it waits for, if there is one. Returns it with its name.
    pub fn begin_fight(&self, game: &Game) -> Checked<Option<(Fight, Progress, String)>> {
        let Some((plan, battle)) = self.fight().zip(self.set_up_fight(game.run_rules())?) else { return Ok(None) };
        let encounter = game.catalog.encounter(&plan.encounter)?;
        let (fight, progress) = Fight::begin(game, encounter, &self.state.party, battle)?;
        Ok(Some((fight, progress, encounter.name.clone())))
    }
}
