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
mod playtests;
mod recording;
mod release;
mod reloading;
mod run_file;
mod run_file_v1;
mod saved_runs;
mod starting;
mod timeline;

pub use autosave::RunFolders;
pub use playing_back::Played;
pub use release::Release;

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
    log: Vec<LogLine>,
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
    release: Option<Release>,
    playtest: release::Playtest,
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
        let news = report.news.iter().map(|line| (line, Places::default()));
        for (text, places) in
            news.chain(report.beats.iter().filter_map(|beat| Some((beat.line.as_ref()?, beat.places.clone()))))
        {
            tracing::info!("{text}");
            self.log.push(LogLine { text: text.clone(), places });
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

    /// Whether a run has begun that is neither won nor lost.
    pub fn is_in_a_run(&self) -> bool {
        let is_defeated = self.fight().is_some_and(|fight| fight.battle.outcome == Outcome::Defeat);
        self.position.run.as_ref().is_some_and(|run| run.has_begun() && run.result().is_none() && !is_defeated)
    }

    pub fn game_id(&self) -> &str {
        self.game.id()
    }

    pub fn seed(&self) -> u64 {
        self.opening.seed.unwrap_or(0)
    }

    pub fn log(&self) -> &[LogLine] {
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

    /// The id of the encounter that the open fight was set up from.
    pub fn encounter(&self) -> Option<&str> {
        let of_run = self.position.run.as_ref().map(|run| run.fight().map(|plan| plan.encounter.as_str()));
        self.fight().and(of_run.unwrap_or(self.opening.encounter.as_deref()))
    }

    /// How the game looks and sounds where the player is.
    pub fn surroundings(&self) -> Surroundings {
        let (battle, state) =
            (self.fight().map(|fight| &fight.battle), self.position.run.as_ref().map(|run| &run.state));
        self.game.catalog.theme.surroundings(&Whereabouts {
            campaign: state.and_then(|state| state.campaign).or(battle.and_then(Battle::campaign)),
            act: state.map(|state| state.act.max(1)),
            room: battle.map(|battle| battle.room),
            encounter: self.encounter().map(String::from),
        })
    }

    /// The battle, while it waits for a command.
    fn idle_battle(&self) -> Option<&Battle> {
        self.fight().filter(|fight| fight.pending.is_none() && !fight.battle.is_over()).map(|fight| &fight.battle)
    }

    /// What a monster may do next. The cells are worked out for that hero.
    pub fn threat(&self, monster: UnitId, hero: UnitId) -> Option<Threat> {
        let is_a_threat =
            |battle: &&Battle| battle.contains(monster) && battle[monster].alive && monster.side == Side::Monsters;
        Some(describe::threat(&self.game, self.idle_battle().filter(is_a_threat)?, monster, hero))
    }

    /// What each hero loses if the round ends now, or right after a command.
    pub fn incoming(&self, first: Option<Command>) -> Vec<(UnitId, Danger)> {
        self.idle_battle().map(|battle| describe::incoming(&self.game, battle, first)).unwrap_or_default()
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
