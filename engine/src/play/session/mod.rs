//! One player's game: the fight or run in progress, its undo history, its recording and its content.

mod advising;
mod autosave;
mod diary;
mod hints;
mod history;
mod logging;
mod moves;
mod playback;
mod playing_back;
mod recording;
mod reloading;
mod run_file;
mod run_file_v1;
mod saved_runs;
mod starting;
mod timeline;

pub use autosave::RunFolders;
pub use playing_back::Played;

use super::describe::{self, Describer};
use super::fight::{Fight, Order, Pending};
use super::position::{Happened, Position, not_now};
use super::scenario::{self, FieldError, Scenario, ScenarioFile, Step};
use super::stand_ins::add_stand_ins;
use super::view::*;
use crate::content::{Game, game_ids};
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;
use crate::run::{Choices, Run};
use crate::source::{Locations, Sources, Watcher, to_text, write_atomic};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a session starts with.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub game: String,
    /// Without an encounter, the game's default fight, or else a run.
    pub encounter: Option<String>,
    pub run: bool,
    pub choices: Choices,
    /// The first hero's deck, as a comma list of decks and cards.
    pub deck: Option<String>,
    pub scenario: Option<PathBuf>,
    /// Which of the file's scenarios, from 0.
    pub part: usize,
    /// The scenario's steps wait for `play_recorded`.
    pub plays_back: bool,
    /// For a scenario, it replaces the file's own.
    pub seed: Option<u64>,
    /// In place of the heroes that would be chosen.
    pub party: Option<String>,
    /// Changes to the party, such as a card of which one copy joins the deck of the hero whose card it is.
    pub added: Vec<String>,
    pub without_relics: bool,
    /// Starts with the cards of the first pack in hand.
    pub shows_project: bool,
}

impl Opening {
    /// What starts a run like this one again.
    fn of_run(catalog: &Catalog, run: &Run) -> Opening {
        let choices = Choices::of(catalog, &run.state);
        Opening { game: catalog.game.about.id.clone(), run: true, choices, seed: Some(run.seed), ..Opening::default() }
    }
}

pub struct Session {
    pub(super) game: Game,
    pub(super) position: Position,
    /// The hero that console commands are for.
    pub(super) hero: UnitId,
    opening: Opening,
    history: history::History,
    log: Vec<String>,
    /// A new stretch begins as a fight does, as one is left, and at each reload.
    recording: Vec<Scenario>,
    record_to: Option<PathBuf>,
    watch: Option<(Locations, Watcher)>,
    /// The files as last read, whether or not they loaded.
    latest: Arc<Sources>,
    /// The content that the last reload put aside.
    replaced: Option<Game>,
    notices: Vec<Diagnostic>,
    /// The files that load, but fail when they are played.
    faulty_files: Vec<String>,
    auto: bool,
    advising: advising::Advising,
    autosave: autosave::Autosave,
    diary: diary::Diary,
    log_to: Option<PathBuf>,
    playback: Option<playback::Playback>,
}

impl Session {
    /// Begins play anew, with nothing to undo.
    fn enter(&mut self, position: Position, happened: Happened) -> Report {
        self.position = position;
        self.hero = UnitId::hero(0);
        self.history = Default::default();
        self.log.clear();
        self.start_stretch();
        self.report(happened)
    }

    fn report(&mut self, Happened { news, progress, .. }: Happened) -> Report {
        let beats = |fight: &Fight| Describer::new(&self.game, fight.shown()).beats(&progress.events);
        let report = Report {
            beats: self.position.fight.as_ref().map(beats).unwrap_or_default(),
            printed: super::fight::printed(&progress.events),
            problems: [progress.problems, news.warnings].concat(),
            news: news.lines,
            is_in_fight: false,
        };
        for line in report.lines() {
            tracing::info!("{line}");
            self.log.push(line.clone());
        }
        report
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.position.fight.as_ref()
    }

    pub fn game_name(&self) -> &str {
        &self.game.catalog.game.about.name
    }

    pub fn game_id(&self) -> &str {
        self.game.id()
    }

    pub fn seed(&self) -> u64 {
        self.opening.seed.unwrap_or(0)
    }

    pub fn log(&self) -> &[String] {
        &self.log
    }

    pub fn auto(&self) -> bool {
        self.auto
    }

    pub fn set_auto(&mut self, on: bool) {
        self.auto = on;
    }

    pub fn take_notices(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.notices)
    }

    pub fn stage(&self) -> Stage {
        match (&self.position.fight, &self.position.run) {
            (Some(fight), _) => Stage::Fight(describe::fight_view(&self.game, fight, &self.position.title)),
            (None, Some(run)) => match (run.result(), run.offer()) {
                (Some(won), _) => Stage::RunOver { won },
                (None, Some(offer)) => Stage::Offer(run.offer_view(&self.game, offer)),
                (None, None) => Stage::Map,
            },
            (None, None) => unreachable!("a session has a fight or a run"),
        }
    }

    pub fn run(&self) -> Option<RunView> {
        self.position.run.as_ref().map(|run| run.view(&self.game))
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// The state of the fight, as commands print it. It is null between fights.
    pub fn state(&self) -> serde_json::Value {
        self.fight().map(|fight| scenario::state(&self.game.catalog, fight)).unwrap_or_default()
    }

    /// The run, as commands print it.
    pub fn run_state(&self) -> Option<serde_json::Value> {
        self.position.run.as_ref().map(|run| super::run::summary(&self.game, run))
    }

    pub fn reach(&self, command: Command) -> Reach {
        self.position
            .fight
            .as_ref()
            .map(|fight| describe::reach(&self.game, fight.shown(), command))
            .unwrap_or_default()
    }

    pub fn preview(&self, command: Command) -> Result<Preview, Rejection> {
        let fight = self.position.fight.as_ref().filter(|fight| fight.pending.is_none()).ok_or_else(not_now)?;
        describe::preview(&self.game, &fight.battle, command)
    }
}
