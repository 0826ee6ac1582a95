//! A run saves itself after each move, so that it can be continued.

use super::*;

/// A saved run that is ready to be played.
struct Resumed {
    position: Position,
    happened: Happened,
    notices: Vec<Diagnostic>,
    diary: diary::Diary,
}

fn resume(sources: &Arc<Sources>, path: &Path, game: &str) -> Result<(Game, Resumed), Vec<Diagnostic>> {
    let (save, diary) = run_file::read(path).map_err(|problem| vec![problem])?;
    let origin = Origin::new(path.display().to_string(), 1);
    let mut loaded = Game::load_sparing(sources, game, &|card| save.holds(card))?;
    if save.game != game {
        return Err(vec![Diagnostic::error(format!("this saved run is of the game \"{}\"", save.game)).at(&origin)]);
    }
    let mut notices = add_stand_ins(&mut loaded, &save, &origin);
    let (position, mut happened) = save.open(&loaded).map_err(|error| vec![error.problem.or_at(&origin)])?;
    notices.append(&mut happened.news.warnings);
    Ok((loaded, Resumed { position, happened, notices, diary }))
}

impl Session {
    /// From now on runs are saved there.
    pub fn save_runs_in(&mut self, folders: impl Into<RunFolders>) {
        self.autosave.folders = folders.into();
    }

    /// The floor of a game's saved run, unless that run is being played.
    pub fn saved_floor(&self, game: &str) -> Option<usize> {
        let (path, _) = self.autosave.folders.latest(game).ok()?;
        Some(run_file::read(&path).ok()?.0.saved_run?.state.floor)
    }

    /// A save that fails is told once, and the game goes on.
    pub(super) fn save_run(&mut self) {
        // The run of a scenario or a recording is not the player's own.
        let is_own = |run: &&Run| (run.has_begun() || self.autosave.claim.is_some()) && self.opening.scenario.is_none();
        let Some(run) = self.position.run.as_ref().filter(|_| self.autosave.is_on()).filter(is_own) else { return };
        let is_defeated = self.position.fight.as_ref().is_some_and(|fight| fight.battle.outcome == Outcome::Defeat);
        if run.result().is_some() || is_defeated {
            self.autosave.remove();
        } else if let Some(save) = run_file::to_bytes(Scenario::of(&self.game, &self.position), &self.diary) {
            self.autosave.write(self.game.id(), &save, &mut self.notices);
        }
    }

    /// Starts a session in a game's saved run, whether or not a new run could start.
    pub fn open_saved_run(
        sources: Arc<Sources>,
        folders: RunFolders,
        game: &str,
    ) -> Result<(Session, Report), Vec<Diagnostic>> {
        let (path, claim) = folders.latest(game).map_err(|problem| vec![problem])?;
        let (game, resumed) = resume(&sources, &path, game)?;
        let mut session = Session::of(game, sources, Opening::default());
        session.save_runs_in(folders);
        session.autosave.claim = claim;
        let report = session.take_up(resumed);
        Ok((session, report))
    }

    /// Opens a game's saved run. After an error, all is as it was.
    pub fn continue_run(&mut self, game: &str) -> Result<Report, Vec<Diagnostic>> {
        let other = self.autosave.folders.latest(game);
        let own = self.autosave.claim.as_ref().filter(|_| game == self.game.id());
        let path = match (&other, own) {
            (Ok((path, _)), _) | (_, Some(autosave::Claim { path, .. })) => path,
            (Err(problem), None) => return Err(vec![problem.clone()]),
        };
        let (game, resumed) = resume(&self.game.sources, path, game)?;
        if let Ok((_, claim)) = other {
            self.autosave.claim = claim;
        }
        self.write_playtest();
        self.close_stretch();
        self.recording.retain(|stretch| !stretch.steps.is_empty());
        self.game = game;
        // In a recording `auto` means "playing", which must not hand the run to the agent.
        if self.playback.take().is_some() {
            self.auto = false;
        }
        self.advising.content_changed();
        Ok(self.take_up(resumed))
    }

    fn take_up(&mut self, Resumed { position, happened, notices, diary }: Resumed) -> Report {
        self.opening = position.run.as_ref().map(|run| Opening::of_run(&self.game.catalog, run)).unwrap_or_default();
        self.notices.extend(notices);
        self.diary = diary;
        self.playtest = release::Playtest { first: self.recording.len(), ..Default::default() };
        self.enter(position, happened)
    }
}
