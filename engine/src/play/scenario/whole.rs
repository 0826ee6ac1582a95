//! A whole position, with its run: writing it down, and making it again.

use super::*;
use crate::play::position::Happened;
use crate::play::run::{SavedRun, damaged};

impl Scenario {
    pub fn of(game: &Game, position: &Position) -> Scenario {
        let between_fights =
            || Scenario { version: Some(FORMAT_VERSION), game: game.id().into(), ..Scenario::default() };
        Scenario {
            name: Some(position.title.clone()).filter(|title| !title.is_empty()),
            saved_run: position.run.as_ref().map(|run| Box::new(SavedRun::of(&game.catalog, run))),
            ..position.fight.as_ref().map_or_else(between_fights, |fight| capture(game, fight))
        }
    }

    /// The position before the steps, exactly as it is written.
    pub fn build(&self, game: &Game) -> Result<Position, FieldError> {
        let in_save = |problem| FieldError::new("saved_run", problem);
        let run = self.saved_run.as_ref().map(|run| run.restore(&game.catalog)).transpose().map_err(in_save)?;
        if run.as_ref().is_some_and(|run| run.fight().is_some() == self.heroes.is_empty()) {
            return Err(in_save(damaged()));
        }
        if run.is_some() && self.heroes.is_empty() {
            return Ok(Position { run, ..Position::default() });
        }
        Ok(Position { fight: Some(build(game, self)?), run, title: self.name.clone().unwrap_or("Scenario".into()) })
    }

    /// The position before the steps, with its room played by the scripts of now.
    pub fn open(&self, game: &Game) -> Result<(Position, Happened), FieldError> {
        if self.run {
            return run_start::start_run(game, self);
        }
        let mut position = self.build(game)?;
        let happened = position.catch_up(game);
        Ok((position, happened))
    }
}
