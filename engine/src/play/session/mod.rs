//! One player's game: the fight or run in progress, its undo history, its recording and its content.

mod advising;
mod autosave;
mod hints;
mod history;
mod playback;
mod playing_back;
mod recording;
mod reloading;
mod saved_runs;
mod starting;
mod timeline;

pub use autosave::runs_folder;
pub use playing_back::Played;

use super::describe::{self, Describer};
use super::fight::{Fight, Order, Pending, Progress};
use super::reload;
use super::scenario::{self, FieldError, Scenario, ScenarioFile, Step};
use super::view::*;
use crate::content::{Game, game_ids};
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;
use crate::run::{Choices, News, Run, Stop};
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
    /// Cards of which one copy joins the deck of the hero whose card it is.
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
    pub(super) fight: Option<Fight>,
    pub(super) run: Option<Run>,
    /// The hero that console commands are for.
    pub(super) hero: UnitId,
    opening: Opening,
    title: String,
    history: history::History,
    log: Vec<String>,
    /// A stretch for each fight, and for each reload within one.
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
    playback: Option<playback::Playback>,
}

impl Session {
    fn enter(&mut self, fight: Fight, progress: Progress, title: String) -> Report {
        self.hero = fight.battle.heroes().next().unwrap_or(UnitId::hero(0));
        self.fight = Some(fight);
        self.title = title;
        self.history = Default::default();
        self.log.clear();
        self.start_stretch();
        self.report(progress)
    }

    fn report(&mut self, progress: Progress) -> Report {
        let Some(fight) = &self.fight else { return Report::default() };
        let beats = Describer::new(&self.game, fight.shown()).beats(&progress.events);
        for line in beats.iter().filter_map(|beat| beat.line.as_ref()) {
            tracing::info!("{line}");
            self.log.push(line.clone());
        }
        Report {
            beats,
            problems: progress.problems,
            printed: super::fight::printed(&progress.events),
            news: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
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
        match (&self.fight, &self.run) {
            (Some(fight), _) => Stage::Fight(describe::fight_view(&self.game, fight, &self.title)),
            (None, Some(run)) => match (run.result(), run.offer()) {
                (Some(won), _) => Stage::RunOver { won },
                (None, Some(offer)) => Stage::Offer(run.offer_view(&self.game, offer)),
                (None, None) => Stage::Map,
            },
            (None, None) => unreachable!("a session has a fight or a run"),
        }
    }

    pub fn run(&self) -> Option<RunView> {
        self.run.as_ref().map(|run| run.view(&self.game))
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        match (&self.fight, &self.run) {
            (Some(fight), None) => fight.battle.is_over(),
            (fight, run) => fight.is_none() && run.as_ref().is_none_or(|run| run.result().is_some()),
        }
    }

    /// The state of the fight, as commands print it.
    pub fn state(&self) -> serde_json::Value {
        let last = || self.recording.last().map_or(serde_json::Value::Null, |stretch| stretch.expect.clone().into());
        self.fight.as_ref().map_or_else(last, |fight| scenario::state(&self.game.catalog, fight))
    }

    pub fn reach(&self, command: Command) -> Reach {
        self.fight.as_ref().map(|fight| describe::reach(&self.game, fight.shown(), command)).unwrap_or_default()
    }

    pub fn preview(&self, command: Command) -> Result<Preview, Rejection> {
        let fight = self.fight.as_ref().filter(|fight| fight.pending.is_none()).ok_or_else(not_now)?;
        describe::preview(&self.game, &fight.battle, command)
    }

    pub fn make(&mut self, next: Move) -> Result<Report, Rejection> {
        let result = self.carry_out(next.clone());
        self.advising.moved(Some(&next).filter(|_| result.is_ok()));
        if result.is_ok() {
            self.playback = None;
        }
        self.keep();
        result
    }

    /// Writes what a kill would otherwise lose.
    fn keep(&mut self) {
        self.save_run();
        // The agent's moves can be had again, and come too fast to write each. `finish` reports a failure.
        if self.record_to.is_some() && !self.auto {
            _ = self.finish();
        }
    }

    pub(super) fn order(&mut self, order: Order) -> Result<Report, Rejection> {
        self.advising.moved(None);
        let result = self.obey(order);
        if result.is_ok() {
            self.playback = None;
        }
        self.keep();
        result
    }

    fn carry_out(&mut self, next: Move) -> Result<Report, Rejection> {
        match next {
            Move::Command(command) => self.obey(Order::Command(command)),
            Move::Answer(answer) => self.answer(answer),
            Move::Pick(pick) if self.fight.is_none() => self.go_on(|run, game| run.pick(game.run_rules(), pick)),
            Move::Aside(aside) if self.fight.is_none() => {
                self.go_on(|run, game| run.step_aside(game.run_rules(), aside))
            }
            Move::Detour(detour) if self.fight.is_none() => {
                self.go_on(|run, game| run.detour(game.run_rules(), &detour))
            }
            Move::Continue => {
                let fight = self.fight.clone().filter(|fight| fight.battle.is_over()).ok_or_else(not_now)?;
                self.go_on(|run, game| run.end_fight(game.run_rules(), &fight.battle, &fight.deck_places))
            }
            Move::Pick(_) | Move::Aside(_) | Move::Detour(_) => Err(not_now()),
        }
    }

    fn answer(&mut self, answer: Option<usize>) -> Result<Report, Rejection> {
        let fight = self.fight.as_mut().ok_or_else(not_now)?;
        let asked_by = |pending: &Pending| scenario::step_of(&self.game.catalog, &fight.battle, &pending.order);
        let step = fight.pending.as_ref().map(asked_by);
        match fight.answer(&self.game, answer) {
            Ok(progress) => Ok(self.advanced(step.unwrap_or_default(), progress)),
            Err(rejection) => {
                // A wrong answer leaves the question open. A script's error closes it, and the whole move is taken back.
                if step.is_some() && fight.pending.is_none() {
                    self.abandon(&rejection);
                }
                Err(rejection)
            }
        }
    }

    fn obey(&mut self, order: Order) -> Result<Report, Rejection> {
        let fight = self.fight.as_mut().ok_or_else(not_now)?;
        let before = fight.clone();
        let made = fight.order(&self.game, order.clone());
        // A refused order may name what is not there, so it has no step.
        if let Err(refused @ Rejection::Refused(_)) = made {
            return Err(refused);
        }
        let step = scenario::step_of(&self.game.catalog, &before.battle, &order);
        let progress = made.inspect_err(|fault| self.history.note_failure(step.clone(), fault))?;
        self.remember(&before);
        Ok(self.advanced(step, progress))
    }

    /// Changes the run and begins any fight that follows, or else changes nothing.
    pub(super) fn go_on(
        &mut self,
        change: impl FnOnce(&mut Run, &Game) -> Result<News, Stop>,
    ) -> Result<Report, Rejection> {
        let mut run = self.run.clone().ok_or_else(not_now)?;
        let changed = change(&mut run, &self.game);
        let kept_state = self.game.vm.verify();
        let news = changed?;
        kept_state?;
        let next = run.begin_fight(&self.game)?;
        self.close_stretch();
        self.run = Some(run);
        self.fight = None;
        self.history = Default::default();
        Ok(self.arrive(next, news))
    }

    /// Tells what has happened in the run, and enters the fight that it has come to.
    fn arrive(&mut self, fight: Option<(Fight, Progress, String)>, news: News) -> Report {
        let mut report = fight.map(|(fight, progress, title)| self.enter(fight, progress, title)).unwrap_or_default();
        for line in &news.lines {
            tracing::info!("{line}");
        }
        report.problems.extend(news.warnings);
        Report { news: news.lines, ..report }
    }
}

fn not_now() -> Rejection {
    Rejection::Refused("That cannot be done just now.".into())
}
