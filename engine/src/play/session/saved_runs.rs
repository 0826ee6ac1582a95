//! A run saves itself after each move, so that it can be continued.

use super::*;
use crate::play::run::{Restored, RunSave};

impl Session {
    /// From now on runs are saved in this folder.
    pub fn save_runs_in(&mut self, folder: Option<PathBuf>) {
        self.autosave.folder = folder;
    }

    /// The floor of a game's saved run, unless that is the run in progress.
    pub fn saved_floor(&self, game: &str) -> Option<usize> {
        let is_open = self.autosave.holds_this_run && game == self.game.id();
        autosave::read(&self.autosave.file(game).filter(|_| !is_open)?).ok().map(|save| save.floor())
    }

    /// A save that fails is told once, and the game goes on.
    pub(super) fn save_run(&mut self) {
        let Some(path) = self.autosave.file(self.game.id()) else { return };
        let Some(run) = self.run.as_ref().filter(|run| run.has_begun()) else { return };
        let is_defeated = self.fight.as_ref().is_some_and(|fight| fight.battle.outcome == Outcome::Defeat);
        if run.result().is_some() || is_defeated {
            self.autosave.remove(&path);
            return;
        }
        let save = RunSave::of(&self.game.catalog, run, self.position().ok());
        self.autosave.write(&path, &save, &mut self.notices);
    }

    /// Opens a game's saved run. After an error, all is as it was.
    pub fn continue_run(&mut self, game: &str) -> Result<Report, Vec<Diagnostic>> {
        let none = || vec![Diagnostic::error(format!("there is no saved run of {game}"))];
        let path = self.autosave.file(game).filter(|path| path.exists()).ok_or_else(none)?;
        let save = autosave::read(&path).map_err(|problem| vec![problem])?;
        let origin = Origin::new(path.display().to_string(), 1);
        let mut loaded = Game::load_sparing(&self.game.sources, game, &|card| save.holds(card))?;
        let unfit = |problem: Diagnostic| vec![problem.or_at(&origin)];
        let Restored { mut run, warnings: mut notices } = save.restore(loaded.catalog_mut(), &origin).map_err(unfit)?;
        notices.extend(save.fight.iter().flat_map(|fight| reload::add_stand_ins(&mut loaded, fight, &origin)));
        notices.dedup();
        let fight = save
            .fight
            .as_ref()
            .map(|fight| scenario::build(&loaded, fight))
            .transpose()
            .map_err(|error| unfit(*error.problem))?;

        let replayed = super::reloading::replay(&loaded, &mut run, fight.is_some());
        notices.extend(replayed.problems);

        self.close_stretch();
        self.opening = Opening::of_run(&loaded.catalog, &run);
        self.game = loaded;
        self.run = Some(run);
        self.fight = None;
        self.autosave.holds_this_run = true;
        // In a recording `auto` means "playing", which must not hand the run to the agent.
        if self.playback.take().is_some() {
            self.auto = false;
        }
        self.notices.extend(notices);
        self.history = Default::default();
        self.advising.content_changed();
        let title = save.fight.and_then(|fight| fight.name).unwrap_or_default();
        let fight = fight.map(|fight| (fight, Progress::default(), title)).or(replayed.fight);
        Ok(self.arrive(fight, replayed.news))
    }
}
