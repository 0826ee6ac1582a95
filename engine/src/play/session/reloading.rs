//! Swapping content under a session.

use super::*;
use crate::ai::heuristics::Heuristics;
use crate::play::rehearsal::{rehearse, rehearse_scenes};
use crate::play::reload::{self, Landing, OpenFight};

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
        let faults = [rehearse(&game, &|_| true, &is_due), rehearse_scenes(&game, &is_due)].concat();
        let faulty_files = faults.iter().map(|fault| fault.file.clone()).collect();
        warnings.extend(faults);
        let new_cards = reload::new_cards(&self.game, &game);
        let (mut position, mut happened) = self.carry_over(&mut game).map_err(|problem| vec![problem])?;
        let landing = self.land(&game, &mut position);
        let is_untouched = self.fight_is_untouched();
        for problem in std::mem::take(&mut happened.news.warnings) {
            let is_same = |told: &Diagnostic| {
                (&told.file, told.line, &told.message) == (&problem.file, problem.line, &problem.message)
            };
            if !warnings.iter().any(is_same) {
                warnings.push(problem);
            }
        }
        self.outdate_recording();
        self.replaced = Some(std::mem::replace(&mut self.game, game));
        self.position = position;
        let fresh = (landing.starts_differently && is_untouched).then(|| self.fresh_fight().ok().flatten()).flatten();
        let has_restarted = fresh.is_some();
        if let Some(fresh) = fresh {
            (self.position, happened) = fresh;
        }
        self.start_stretch();
        self.report(happened.progress.into());
        self.advising.reloaded();
        self.faulty_files = faulty_files;
        warnings.extend(Heuristics::of(&self.game).err().as_ref().map(crate::ai::Agent::warning));
        for change in &changes {
            tracing::info!("reloaded: {change}");
        }
        let Landing { mut waiting, needs_restart, .. } = landing;
        waiting.retain(|_| !(has_restarted && needs_restart));
        Ok(Reloaded {
            changes,
            new_cards,
            waiting,
            needs_restart: needs_restart && !has_restarted,
            has_restarted,
            warnings,
        })
    }

    /// The file on disk that messages call `name`. Built-in content has none.
    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        let file = self.latest.files().iter().rfind(|file| *file.name == *name);
        let Some(file) = file else { return Some(PathBuf::from(name)).filter(|path| path.is_file()) };
        Some(self.watch.as_ref()?.0.folder_of(file.layer)?.join(&file.path))
    }

    fn land(&self, game: &Game, position: &mut Position) -> Landing {
        let Some(fight) = position.fight.as_mut().filter(|fight| !fight.battle.is_over()) else {
            return Landing::default();
        };
        let (encounter, deck) = (self.encounter(), self.opening.deck.as_deref());
        if let Some(encounter) = encounter.and_then(|id| game.catalog.encounters.get(id)) {
            position.title.clone_from(&encounter.name);
        }
        let open = OpenFight { encounter, deck, is_in_run: position.run.is_some() };
        Landing::of(&self.game, game, &open, &mut fight.battle, fight.pending.is_some())
    }

    /// Whether setting the fight up anew would lose nothing. A continued run has moves that the timeline lacks.
    fn fight_is_untouched(&self) -> bool {
        let has_acted =
            |unit: &Unit| [Tally::CardsPlayed, Tally::Steps].iter().any(|&tally| unit.this_battle[tally as usize] > 0);
        let is_at_its_start =
            |fight: &Fight| fight.battle.round <= 1 && !fight.battle.side(Side::Heroes).iter().any(has_acted);
        self.timeline().moves.is_empty() && self.playback.is_none() && self.fight().is_some_and(is_at_its_start)
    }

    /// The position as it is in another game. The warnings tell of what that game lacks.
    fn carry_over(&self, game: &mut Game) -> Result<(Position, Happened), Diagnostic> {
        let saved = Scenario::of(&self.game, &self.position);
        let missing = add_stand_ins(game, &saved, &Origin::default());
        let mut position = saved.build(game).map_err(|error| *error.problem)?;
        if let Some((run, before)) = position.run.as_mut().zip(self.position.run.as_ref()) {
            run.take_edited_map(game.run_rules(), before.map_as_drawn_now(self.game.run_rules()));
        }
        let mut happened = position.catch_up(game);
        happened.news.warnings.splice(..0, missing);
        Ok((position, happened))
    }

    /// Marks the recording as played by other rules. An empty last stretch goes, unless an undo can
    /// return to it.
    fn outdate_recording(&mut self) {
        self.close_stretch();
        for stretch in &mut self.recording {
            stretch.outdated = true;
        }
        if self.history.last_stretches().is_none_or(|last| last < self.recording.len()) {
            self.recording.pop_if(|stretch| stretch.steps.is_empty());
        }
    }
}
