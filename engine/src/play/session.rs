//! One player's game: the fight or run in progress, its undo history, its recording and its content.

use super::describe::{self, Describer};
use super::fight::{Fight, Order, Progress};
use super::reload;
use super::run::Run;
use super::scenario::{self, Scenario, ScenarioFile, Slip, Step};
use super::view::*;
use crate::ai;
use crate::battle::Adventurer;
use crate::content::{Game, game_ids};
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;
use crate::source::{Locations, Sources, Watcher, to_text, write_atomic};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many moves can be undone.
const HISTORY: usize = 500;

/// What a session starts with.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub game: String,
    /// Without an encounter, the game's default fight, or else a run.
    pub encounter: Option<String>,
    pub run: bool,
    /// The first hero's deck, as a comma list of decks and cards.
    pub deck: Option<String>,
    pub scenario: Option<PathBuf>,
    /// For a scenario, it replaces the file's own.
    pub seed: Option<u64>,
}

/// A position to go back to, by name, so that it outlives reloads.
struct Checkpoint {
    position: Scenario,
    log: usize,
    /// How many stretches the recording had, and how many steps the last one.
    recorded: (usize, usize),
}

pub struct Session {
    pub(super) game: Game,
    pub(super) fight: Option<Fight>,
    pub(super) run: Option<Run>,
    /// The hero that console commands are for.
    pub(super) hero: UnitId,
    opening: Opening,
    title: String,
    history: Vec<Checkpoint>,
    log: Vec<String>,
    /// A stretch for each fight, and for each reload within one.
    recording: Vec<Scenario>,
    record_to: Option<PathBuf>,
    watch: Option<(Locations, Watcher)>,
    /// The files as last read, whether or not they loaded.
    latest: Arc<Sources>,
    notices: Vec<Diagnostic>,
    auto: bool,
}

fn party(catalog: &Catalog, kinds: &[KindId], deck: Option<&str>) -> Result<Vec<Adventurer>, Diagnostic> {
    let kinds = if kinds.is_empty() { &catalog.game.party } else { kinds };
    let mut party: Vec<Adventurer> = kinds.iter().map(|&kind| Adventurer::new(catalog, kind)).collect();
    if let Some(deck) = deck {
        party[0].deck = catalog.parse_deck(deck)?;
    }
    Ok(party)
}

impl Session {
    /// Also returns what happened before the first move.
    pub fn open(sources: Arc<Sources>, mut opening: Opening) -> Result<(Session, Report), Vec<Diagnostic>> {
        let file = opening.scenario.as_deref().map(ScenarioFile::open).transpose().map_err(|problem| vec![problem])?;
        let scenario = file.as_ref().map(|file| file.scenario(0)).transpose().map_err(|problem| vec![problem])?;
        let game = match (&file, &scenario) {
            (Some(file), Some(scenario)) => Game::load(&sources, &scenario.game).map_err(|problems| {
                problems.into_iter().map(|problem| file.place(0, Slip::new("game", problem))).collect::<Vec<_>>()
            })?,
            _ => {
                opening.seed.get_or_insert_with(crate::rng::fresh_seed);
                Game::load(&sources, &opening.game)?
            }
        };
        let mut session = Session {
            notices: game.warnings.clone(),
            game,
            fight: None,
            run: None,
            hero: UnitId::hero(0),
            opening,
            title: String::new(),
            history: Vec::new(),
            log: Vec::new(),
            recording: Vec::new(),
            record_to: None,
            watch: None,
            latest: sources,
            auto: false,
        };
        let report = match file.zip(scenario) {
            Some((file, scenario)) => session.resume(&file, scenario),
            None => session.begin(),
        };
        Ok((session, report.map_err(|problem| vec![problem])?))
    }

    fn resume(&mut self, file: &ScenarioFile, mut scenario: Scenario) -> Result<Report, Diagnostic> {
        scenario.seed = self.opening.seed.unwrap_or(scenario.seed);
        // A save may name what has since been deleted. In a hand-written file it is a slip.
        if scenario.version.is_some() {
            let origin = file.place(0, Slip::error("", "")).origin();
            self.notices.extend(reload::add_stand_ins(&mut self.game, &scenario, &origin));
        }
        let fight = scenario::build(&self.game, &scenario).map_err(|slip| file.place(0, slip))?;
        Ok(self.enter(fight, Progress::default(), scenario.name.unwrap_or("Scenario".into())))
    }

    fn begin(&mut self) -> Result<Report, Diagnostic> {
        let (catalog, deck) = (self.game.catalog.clone(), self.opening.deck.as_deref());
        let default =
            catalog.game.encounter.as_ref().or(catalog.encounters.keys().next().filter(|_| catalog.campaign.is_none()));
        let Some(id) = self.opening.encounter.as_ref().or(default).filter(|_| !self.opening.run) else {
            self.run = Some(Run::start(&self.game, party(&catalog, &[], deck)?, self.seed())?);
            return Ok(Report::default());
        };
        let encounter = catalog.encounter(id)?;
        let (mut fight, progress) =
            Fight::begin(&self.game, encounter, &party(&catalog, &encounter.heroes, deck)?, self.seed())?;
        fight.deck_places.clear();
        Ok(self.enter(fight, progress, encounter.name.clone()))
    }

    fn enter(&mut self, fight: Fight, progress: Progress, title: String) -> Report {
        self.hero = fight.battle.heroes().next().unwrap_or(UnitId::hero(0));
        (self.fight, self.title) = (Some(fight), title);
        self.history.clear();
        self.log.clear();
        self.start_stretch();
        self.report(progress)
    }

    fn start_stretch(&mut self) {
        if let Some(fight) = &self.fight {
            let position = scenario::capture(&self.game, fight);
            self.recording.push(Scenario { name: Some(self.title.clone()), pending: None, ..position });
        }
    }

    fn report(&mut self, progress: Progress) -> Report {
        let Some(fight) = &self.fight else { return Report::default() };
        let beats = Describer::new(&self.game, fight.shown()).beats(&progress.events);
        for line in beats.iter().filter_map(|beat| beat.line.as_ref()) {
            tracing::info!("{line}");
            self.log.push(line.clone());
        }
        Report { beats, problems: progress.problems }
    }

    /// From now on `poll_reload` follows these folders.
    pub fn watch(&mut self, locations: Locations, watcher: Watcher) {
        self.watch = Some((locations, watcher));
    }

    pub fn record_to(&mut self, path: PathBuf) {
        self.record_to = Some(path);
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

    /// Nothing is left to play.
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
        match next {
            Move::Command(command) => self.order(Order::Command(command)),
            Move::Answer(answer) => {
                let fight = self.fight.as_mut().ok_or_else(not_now)?;
                let (order, was_pending) =
                    (fight.pending.as_ref().map(|pending| pending.order.clone()), fight.pending.is_some());
                let step = order.map(|order| scenario::step_of(&self.game.catalog, &fight.battle, &order));
                match fight.answer(&self.game, answer) {
                    Ok(progress) => Ok(self.advanced(step.unwrap_or_default(), progress)),
                    Err(rejection) => {
                        if was_pending && fight.pending.is_none() {
                            self.undo();
                        }
                        Err(rejection)
                    }
                }
            }
            Move::Pick(pick) if self.fight.is_none() => self.go_on(|run, game| run.pick(game, pick)),
            Move::Continue => {
                let fight = self.fight.clone().filter(|fight| fight.battle.is_over()).ok_or_else(not_now)?;
                self.go_on(|run, game| Ok(run.end_fight(game, &fight)?))
            }
            Move::Pick(_) => Err(not_now()),
        }
    }

    pub(super) fn order(&mut self, order: Order) -> Result<Report, Rejection> {
        let fight = self.fight.as_mut().ok_or_else(not_now)?;
        let before = fight.clone();
        let progress = fight.order(&self.game, order.clone())?;
        let recorded = (self.recording.len(), self.recording.last().map_or(0, |stretch| stretch.steps.len()));
        self.history.push(Checkpoint {
            position: scenario::capture(&self.game, &before),
            log: self.log.len(),
            recorded,
        });
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
        Ok(self.advanced(scenario::step_of(&self.game.catalog, &before.battle, &order), progress))
    }

    /// Records a step once it has all its answers.
    fn advanced(&mut self, step: Step, mut progress: Progress) -> Report {
        if let (Some(fight), Some(stretch)) =
            (self.fight.as_ref().filter(|fight| fight.pending.is_none()), self.recording.last_mut())
        {
            let check = self.record_to.as_ref().map(|_| scenario::digest(&self.game.catalog, fight));
            stretch.steps.push(Step { choose: std::mem::take(&mut progress.answers), check, ..step });
        }
        self.report(progress)
    }

    /// Changes the run and begins any fight that follows, or else changes nothing.
    fn go_on(&mut self, change: impl FnOnce(&mut Run, &Game) -> Result<(), Rejection>) -> Result<Report, Rejection> {
        let mut run = self.run.clone().ok_or_else(not_now)?;
        let changed = change(&mut run, &self.game);
        let kept_state = self.game.vm.verify();
        changed?;
        kept_state?;
        let next = run.begin_fight(&self.game)?;
        self.close_stretch();
        (self.run, self.fight) = (Some(run), None);
        self.history.clear();
        Ok(next.map(|(fight, progress, title)| self.enter(fight, progress, title)).unwrap_or_default())
    }

    fn close_stretch(&mut self) {
        if let (Some(fight), Some(stretch)) = (&self.fight, self.recording.last_mut()) {
            let settled = Fight { pending: None, ..fight.clone() };
            stretch.expect = scenario::state(&self.game.catalog, &settled).as_object().cloned().unwrap_or_default();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        let Some(Checkpoint { position, log, recorded: (stretches, steps) }) = self.history.pop() else { return false };
        reload::add_stand_ins(&mut self.game, &position, &Origin::default());
        let Ok(fight) = scenario::build(&self.game, &position) else { return false };
        self.fight = Some(fight);
        self.log.truncate(log);
        let crossed_a_reload = stretches != self.recording.len();
        self.recording.truncate(stretches);
        self.recording.last_mut().into_iter().for_each(|stretch| stretch.steps.truncate(steps));
        if crossed_a_reload {
            self.close_stretch();
            self.start_stretch();
        }
        true
    }

    /// What the agent would do now. If its script fails, it ends the turn and leaves a notice.
    pub fn agent_move(&mut self) -> Option<Move> {
        let (game, mut fault) = (&self.game, None);
        let next = match (&self.fight, &self.run) {
            _ if self.is_over() => return None,
            (Some(fight), _) if fight.battle.is_over() => Move::Continue,
            (Some(Fight { pending: Some(pending), .. }), _) => {
                Move::Answer(ai::best_answer(&game.catalog, &pending.so_far, &pending.choice))
            }
            (Some(fight), _) => Move::Command(
                ai::best_command(game, &fight.battle)
                    .map_err(|problem| fault = Some(problem))
                    .unwrap_or(Command::EndTurn),
            ),
            (None, run) => {
                let run = run.as_ref()?;
                Move::Pick(run.offer().map_or(run.open_rooms().first().copied(), |offer| {
                    let allowed: Vec<bool> =
                        offer.options.iter().map(|option| run.refusal(&game.catalog, option).is_none()).collect();
                    let best =
                        ai::best_option(game, &run.state, offer, &allowed).map_err(|problem| fault = Some(problem));
                    best.unwrap_or(allowed.iter().position(|&allowed| allowed))
                }))
            }
        };
        // It has tried every card, so one that keeps state must not be blamed on the next real move.
        let _ = game.vm.verify();
        self.notices.extend(fault.filter(|fault| !self.notices.contains(fault)));
        Some(next)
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

    /// Swaps in a fresh world, or on any error keeps the old one.
    pub fn reload(&mut self, sources: Arc<Sources>) -> Result<Reloaded, Vec<Diagnostic>> {
        self.latest = sources.clone();
        let mut game = Game::load(&sources, self.game.id())?;
        let (changes, mut warnings) = (reload::changes(&self.game, &game), game.warnings.clone());
        let position = self.fight.as_ref().map(|fight| scenario::capture(&self.game, fight));
        warnings.extend(
            position.iter().flat_map(|position| reload::add_stand_ins(&mut game, position, &Origin::default())),
        );
        let mut run = self.run.clone();
        for hero in run.iter_mut().flat_map(|run| &mut run.state.party) {
            let too_many = || vec![Diagnostic::error("too many definitions are missing to carry the party over")];
            *hero = reload::carry_hero(&self.game.catalog, game.catalog_mut(), hero).ok_or_else(too_many)?;
        }
        let fight = position
            .map(|position| scenario::build(&game, &position))
            .transpose()
            .map_err(|slip| vec![*slip.problem])?;
        self.close_stretch();
        self.recording.iter_mut().for_each(|stretch| stretch.outdated = true);
        if self.fight.is_some() && self.history.last().is_none_or(|last| last.recorded.0 < self.recording.len()) {
            self.recording.pop_if(|stretch| stretch.steps.is_empty());
        }
        (self.game, self.fight, self.run) = (game, fight, run);
        self.start_stretch();
        changes.iter().for_each(|change| tracing::info!("reloaded: {change}"));
        Ok(Reloaded { changes, warnings })
    }

    /// The games that load, for the menu.
    pub fn games(&self) -> Vec<GameEntry> {
        let entry = |game: &Game| {
            let (catalog, about) = (&game.catalog, &game.catalog.game.about);
            let listed = |(id, own): (&String, &Encounter)| EncounterEntry {
                id: id.clone(),
                name: own.name.clone(),
                room: own.room.word().into(),
            };
            let campaign = catalog.campaign.as_ref().map(|campaign| campaign.name.clone());
            GameEntry {
                id: about.id.clone(),
                name: about.name.clone(),
                text: about.text.clone(),
                campaign,
                encounters: catalog.encounters.iter().map(listed).collect(),
            }
        };
        let sources = &self.game.sources;
        game_ids(sources)
            .iter()
            .filter_map(|id| {
                if id == self.game.id() {
                    Some(entry(&self.game))
                } else {
                    Game::load(sources, id).ok().as_ref().map(entry)
                }
            })
            .collect()
    }

    /// Without an encounter, a whole run.
    pub fn start(&mut self, game: &str, encounter: Option<&str>, seed: u64) -> Result<Report, Vec<Diagnostic>> {
        let deck = self.opening.deck.clone().filter(|_| game == self.game.id());
        self.reopen(Opening {
            game: game.into(),
            encounter: encounter.map(Into::into),
            run: encounter.is_none(),
            deck,
            scenario: None,
            seed: Some(seed),
        })
    }

    pub fn restart(&mut self) -> Result<Report, Vec<Diagnostic>> {
        self.reopen(self.opening.clone())
    }

    fn reopen(&mut self, opening: Opening) -> Result<Report, Vec<Diagnostic>> {
        let (mut next, report) = Session::open(self.game.sources.clone(), opening)?;
        self.close_stretch();
        next.recording.splice(..0, self.recording.drain(..).filter(|stretch| !stretch.steps.is_empty()));
        (next.watch, next.record_to, next.latest, next.auto) =
            (self.watch.take(), self.record_to.take(), self.latest.clone(), self.auto);
        *self = next;
        Ok(report)
    }

    /// Writes the fight as a scenario that resumes it exactly.
    pub fn save(&self, path: &Path) -> Result<(), Diagnostic> {
        let fight = self
            .fight
            .as_ref()
            .ok_or_else(|| Diagnostic::error("only a fight can be saved, and there is none just now"))?;
        let scenario = Scenario { name: Some(self.title.clone()), ..scenario::capture(&self.game, fight) };
        write_atomic(path, to_text(&path.to_string_lossy(), &scenario).as_bytes())
    }

    /// Writes the recording, if there is one.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.close_stretch();
        let Some(path) = &self.record_to else { return Ok(()) };
        let text = match self.recording.as_slice() {
            [only] => to_text(&path.to_string_lossy(), only),
            all => to_text(&path.to_string_lossy(), &all),
        };
        write_atomic(path, text.as_bytes())
    }
}

fn not_now() -> Rejection {
    Rejection::Refused("That cannot be done just now.".into())
}
