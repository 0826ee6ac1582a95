//! A run saves itself after each move, so that it can be continued.

use super::*;

impl Session {
    /// From now on runs are saved in this folder.
    pub fn save_runs_in(&mut self, folder: Option<PathBuf>) {
        self.autosave.folder = folder;
    }

    /// The floor of a game's saved run, unless that is the run in progress.
    pub fn saved_floor(&self, game: &str) -> Option<usize> {
        let is_open = self.autosave.holds_this_run && game == self.game.id();
        Some(run_file::read(&self.autosave.file(game).filter(|_| !is_open)?).ok()?.saved_run?.state.floor)
    }

    /// A save that fails is told once, and the game goes on.
    pub(super) fn save_run(&mut self) {
        let Some(path) = self.autosave.file(self.game.id()) else { return };
        // The run of a scenario or a recording is not the player's own.
        let is_own = |run: &&Run| (run.has_begun() || self.autosave.holds_this_run) && self.opening.scenario.is_none();
        let Some(run) = self.position.run.as_ref().filter(is_own) else { return };
        let is_defeated = self.position.fight.as_ref().is_some_and(|fight| fight.battle.outcome == Outcome::Defeat);
        if run.result().is_some() || is_defeated {
            self.autosave.remove(&path);
            return;
        }
        if let Some(save) = run_file::to_bytes(Scenario::of(&self.game, &self.position)) {
            self.autosave.write(&path, &save, &mut self.notices);
        }
    }

    /// Opens a game's saved run. After an error, all is as it was.
    pub fn continue_run(&mut self, game: &str) -> Result<Report, Vec<Diagnostic>> {
        let none = || vec![Diagnostic::error(format!("there is no saved run of {game}"))];
        let path = self.autosave.file(game).filter(|path| path.exists()).ok_or_else(none)?;
        let save = run_file::read(&path).map_err(|problem| vec![problem])?;
        let origin = Origin::new(path.display().to_string(), 1);
        let mut loaded = Game::load_sparing(&self.game.sources, game, &|card| save.holds(card))?;
        if save.game != game {
            return Err(vec![
                Diagnostic::error(format!("this saved run is of the game \"{}\"", save.game)).at(&origin),
            ]);
        }
        let mut notices = add_stand_ins(&mut loaded, &save, &origin);
        let (position, mut happened) = save.open(&loaded).map_err(|error| vec![error.problem.or_at(&origin)])?;
        notices.append(&mut happened.news.warnings);

        self.close_stretch();
        self.recording.retain(|stretch| !stretch.steps.is_empty());
        self.opening = position.run.as_ref().map(|run| Opening::of_run(&loaded.catalog, run)).unwrap_or_default();
        self.game = loaded;
        self.autosave.holds_this_run = true;
        // In a recording `auto` means "playing", which must not hand the run to the agent.
        if self.playback.take().is_some() {
            self.auto = false;
        }
        self.notices.extend(notices);
        self.advising.content_changed();
        Ok(self.enter(position, happened))
    }
}
