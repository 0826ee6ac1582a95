//! Swapping content under a session.

use super::*;
use crate::ai::heuristics::Heuristics;
use crate::play::rehearsal::rehearse;
use crate::play::run::{Restored, RunSave};

/// What came of playing the room in hand by new scripts.
#[derive(Default)]
pub(super) struct Replayed {
    pub news: News,
    /// A fight that the room now leads to.
    pub fight: Option<(Fight, Progress, String)>,
    pub problems: Vec<Diagnostic>,
}

/// If a script fails, the run stays at its question, and the error is among the problems.
pub(super) fn replay(game: &Game, run: &mut Run, is_fighting: bool) -> Replayed {
    let attempt = || -> Result<(Run, Replayed), Diagnostic> {
        let mut run = run.clone();
        let news = run.replay(game.run_rules());
        let kept_state = game.vm.verify();
        let mut news = news?;
        kept_state?;
        let fight = if is_fighting { None } else { run.begin_fight(game)? };
        Ok((run, Replayed { problems: std::mem::take(&mut news.warnings), news, fight }))
    };
    match attempt() {
        Ok((now, replayed)) => {
            *run = now;
            replayed
        }
        Err(problem) => Replayed { problems: vec![problem], ..Replayed::default() },
    }
}

impl Session {
    /// From now on `poll_reload` follows these folders.
    pub fn watch(&mut self, locations: Locations, watcher: Watcher) {
        self.watch = Some((locations, watcher));
    }

    /// Reloads if a watched file has changed.
    pub fn poll_reload(&mut self) -> Option<Result<Reloaded, Vec<Diagnostic>>> {
        let (_, watcher) = self.watch.as_mut()?;
        if watcher.changed() { self.reread() } else { None }
    }

    /// Reloads if the files differ from those last read, without waiting for the watcher.
    pub fn reread(&mut self) -> Option<Result<Reloaded, Vec<Diagnostic>>> {
        let sources = Sources::read(&self.watch.as_ref()?.0);
        (!sources.changed_from(&self.latest).is_empty()).then(|| self.reload(Arc::new(sources)))
    }

    /// The game as it was before the last reload, for comparing with it.
    pub fn take_replaced(&mut self) -> Option<Game> {
        self.replaced.take()
    }

    /// Swaps in a fresh world, or on any error keeps the old one.
    pub fn reload(&mut self, sources: Arc<Sources>) -> Result<Reloaded, Vec<Diagnostic>> {
        self.latest = sources.clone();
        let mut game =
            Game::load_sparing(&sources, self.game.id(), &|card| self.game.catalog.cards.find(card).is_some())?;
        let changes = reload::changes(&self.game, &game);
        let mut warnings = game.warnings.clone();
        let changed = sources.changed_from(&self.game.sources);
        // A file that failed its rehearsal stays in the banner until it is mended.
        let is_due = |file: &str| {
            changed.iter().any(|name| **name == *file) || self.faulty_files.iter().any(|name| name == file)
        };
        let faults = rehearse(&game, &|_| true, &is_due);
        let faulty_files = faults.iter().map(|fault| fault.file.clone()).collect();
        warnings.extend(faults);
        let position = self.fight.as_ref().map(|fight| scenario::capture(&self.game, fight));
        warnings.extend(
            position.iter().flat_map(|position| reload::add_stand_ins(&mut game, position, &Origin::default())),
        );
        let (run, replayed) = self.carry_run_over(&mut game).map_err(|problem| vec![problem])?;
        for problem in replayed.problems {
            if !warnings.contains(&problem) {
                warnings.push(problem);
            }
        }
        let fight = position
            .map(|position| scenario::build(&game, &position))
            .transpose()
            .map_err(|error| vec![*error.problem])?;
        self.outdate_recording();
        self.replaced = Some(std::mem::replace(&mut self.game, game));
        self.fight = fight;
        self.run = run;
        self.start_stretch();
        if let Some((fight, progress, title)) = replayed.fight {
            self.enter(fight, progress, title);
        }
        self.advising.reloaded();
        self.faulty_files = faulty_files;
        warnings.extend(Heuristics::of(&self.game).err().as_ref().map(crate::ai::Agent::warning));
        for change in &changes {
            tracing::info!("reloaded: {change}");
        }
        Ok(Reloaded { changes, warnings })
    }

    fn carry_run_over(&self, game: &mut Game) -> Result<(Option<Run>, Replayed), Diagnostic> {
        let Some(before) = &self.run else { return Ok(Default::default()) };
        let save = RunSave::of(&self.game.catalog, before, None);
        let Restored { mut run, warnings } = save.restore(game.catalog_mut(), &Origin::default())?;
        run.take_edited_map(game.run_rules(), before.map_as_drawn_now(self.game.run_rules()));
        let mut replayed = replay(game, &mut run, self.fight.is_some());
        replayed.problems.extend(warnings);
        Ok((Some(run), replayed))
    }

    /// Marks the recording as played by other rules. An empty last stretch goes, unless an undo can
    /// return to it.
    fn outdate_recording(&mut self) {
        self.close_stretch();
        for stretch in &mut self.recording {
            stretch.outdated = true;
        }
        if self.fight.is_some() && self.history.last_stretches().is_none_or(|last| last < self.recording.len()) {
            self.recording.pop_if(|stretch| stretch.steps.is_empty());
        }
    }
}
