//! A battle in play: a move happens whole or not at all, and may wait for an answer.

use super::names::Answered;
use super::view::Rejection;
use crate::battle::{Answer, Choice, Chooser, Edit, Event, Flow, Interrupt, Resolver};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;

/// What can start a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Begin,
    Command(Command),
    Give(UnitId, DeckCard),
    Edit(Edit),
    /// A line of Lua, with that hero as its actor.
    Lua(UnitId, String),
}

impl Order {
    fn execute(&self, game: &Game, resolver: &mut Resolver) -> Flow {
        match self {
            Order::Begin => resolver.begin(),
            Order::Command(command) => resolver.execute(*command),
            Order::Give(hero, card) => resolver.give(*hero, card),
            Order::Edit(edit) => resolver.edit(edit),
            Order::Lua(hero, line) => resolver.improvise(*hero, |resolver| game.vm.run_line(resolver, line)),
        }
    }

    /// Fails if a script changed a variable while this order ran.
    fn check_kept_state(&self, game: &Game) -> Result<(), Diagnostic> {
        game.vm.verify().map_err(|problem| match self {
            // The sandbox can only guess at a file, and a typed line is in none.
            Order::Lua(..) => Diagnostic { help: problem.help, ..Diagnostic::error(problem.message) },
            _ => problem,
        })
    }
}

/// A move that waits for an answer.
#[derive(Clone, Debug)]
pub struct Pending {
    pub order: Order,
    pub answers: Vec<Answer>,
    pub choice: Choice,
    /// The battle as far as the move has got.
    pub so_far: Battle,
    events_told: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Fight {
    /// While a move is pending, the battle before that move.
    pub battle: Battle,
    pub pending: Option<Pending>,
    /// For each copy that came from a run's deck, its place there.
    pub deck_places: Vec<Option<usize>>,
}

/// What a move, or a part of one, has done.
#[derive(Debug, Default)]
pub struct Progress {
    pub events: Vec<Event>,
    /// Monster cards that failed, and were skipped.
    pub problems: Vec<Diagnostic>,
    /// Every answer of the move so far, in a scenario's words.
    pub answers: Vec<Answered>,
}

/// Notes what another chooser answers.
struct Noting<'a> {
    inner: &'a mut dyn Chooser,
    answers: Vec<Answer>,
    words: Vec<Answered>,
}

impl Chooser for Noting<'_> {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        let answer = self
            .inner
            .answer(catalog, battle, choice)
            .filter(|answer| answer.is_none_or(|index| index < choice.candidates.len()))?;
        self.answers.push(answer);
        self.words.push(Answered::of(catalog, battle, choice, answer));
        Some(answer)
    }

    fn skipped(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) {
        self.inner.skipped(catalog, battle, choice);
    }
}

impl Fight {
    /// Begins a battle that has been set up from this encounter and party.
    pub fn begin(
        game: &Game,
        encounter: &Encounter,
        party: &[Adventurer],
        battle: Battle,
    ) -> Result<(Fight, Progress), Diagnostic> {
        let deck_places = party.iter().flat_map(|hero| (0..hero.deck.len()).map(Some)).collect();
        let mut fight = Fight { battle, pending: None, deck_places };
        let progress = fight.order(game, Order::Begin).map_err(|stop| stop.into_problem().or_at(&encounter.origin))?;
        Ok((fight, progress))
    }

    /// The battle as the player sees it now.
    pub fn shown(&self) -> &Battle {
        self.pending.as_ref().map_or(&self.battle, |pending| &pending.so_far)
    }

    pub fn order(&mut self, game: &Game, order: Order) -> Result<Progress, Rejection> {
        self.order_with(game, order, &[].iter()).map(|(progress, _)| progress)
    }

    /// Like `order`, but questions go to a copy of the chooser, which is returned as the move left it.
    pub fn order_with<C: Chooser + Clone>(
        &mut self,
        game: &Game,
        order: Order,
        chooser: &C,
    ) -> Result<(Progress, C), Rejection> {
        if let Some(pending) = &self.pending {
            return Err(Rejection::Refused(format!(
                "First answer the question: {}.",
                pending.choice.prompt.trim_end_matches('.')
            )));
        }
        game.rules().scripts.budget().renew();
        match order {
            Order::Command(command) => check(game, &self.battle, command)?,
            Order::Give(..) | Order::Edit(_) if self.battle.is_over() => {
                return Err(Rejection::Refused("The fight is over.".into()));
            }
            _ => {}
        }
        self.attempt(game, order, chooser, 0)
    }

    pub fn answer(&mut self, game: &Game, answer: Answer) -> Result<Progress, Rejection> {
        let Some(pending) = &self.pending else { return Err(Rejection::Refused("There is nothing to choose.".into())) };
        if answer.map_or(!pending.choice.optional, |index| index >= pending.choice.candidates.len()) {
            return Err(Rejection::Refused("That is not one of the choices.".into()));
        }
        let order = pending.order.clone();
        let told = pending.events_told;
        let answers = [&pending.answers[..], &[answer]].concat();
        game.rules().scripts.budget().renew();
        let result = self.attempt(game, order, &answers.iter(), told).map(|(progress, _)| progress);
        if result.is_err() {
            self.pending = None;
        }
        result
    }

    /// Runs a move on a copy of the battle, and again without each monster's card that fails. The first `told` events
    /// have been shown already.
    fn attempt<C: Chooser + Clone>(
        &mut self,
        game: &Game,
        order: Order,
        chooser: &C,
        told: usize,
    ) -> Result<(Progress, C), Rejection> {
        let mut skipped = Vec::new();
        let mut problems = Vec::new();
        loop {
            let mut battle = self.battle.clone();
            let mut events = Vec::new();
            let mut chooser = chooser.clone();
            let mut noting = Noting { inner: &mut chooser, answers: Vec::new(), words: Vec::new() };
            let mut resolver = game.rules().on(&mut battle);
            resolver.events = Some(&mut events);
            resolver.chooser = Some(&mut noting);
            resolver.skipped_monster_cards = &skipped;
            let result = order.execute(game, &mut resolver);
            drop(resolver);
            let stateless = order.check_kept_state(game);
            let Noting { answers, words, .. } = noting;
            match result.map_err(|interrupt| *interrupt) {
                Err(Interrupt::Fault(problem)) => return Err(with_prints(game.vm.quote(problem), &events).into()),
                Err(Interrupt::MonsterFault(number, problem)) => {
                    skip_monster_card(&mut skipped, number);
                    let problem = game.vm.quote(problem);
                    if !problems.contains(&problem) {
                        problems.push(problem);
                    }
                    continue;
                }
                Err(Interrupt::Question(choice)) => {
                    stateless?;
                    self.pending = Some(Pending { order, answers, choice, so_far: battle, events_told: events.len() });
                }
                Err(pause @ Interrupt::Pause) => return Err(pause.into_problem().into()),
                Ok(()) => {
                    stateless?;
                    self.battle = battle;
                    self.pending = None;
                }
            }
            let events = events.split_off(told.min(events.len()));
            return Ok((Progress { events, problems, answers: words }, chooser));
        }
    }
}

/// Each retry runs the move again, so many runaways must not add up to a hang.
fn skip_monster_card(skipped: &mut Vec<u32>, number: u32) {
    skipped.push(number);
    if skipped.len() >= MOST_RETRIES {
        skipped.extend(number..number + 10 * MAX_UNITS as u32);
    }
}

pub fn printed(events: &[Event]) -> Vec<String> {
    events.iter().filter_map(|event| if let Event::Printed(text) = event { Some(text.clone()) } else { None }).collect()
}

/// A failed move leaves no log, but what it printed last is how its fault is found.
fn with_prints(problem: Diagnostic, events: &[Event]) -> Diagnostic {
    let printed = printed(events);
    if printed.is_empty() {
        return problem;
    }
    let last = format!("printed before this: {}", printed[printed.len().saturating_sub(3)..].join("; "));
    let help = problem.help.as_ref().map_or(last.clone(), |help| format!("{help}; {last}"));
    problem.with_help(help)
}

/// After this many monster cards have failed in one move, the rest are skipped too.
const MOST_RETRIES: usize = 12;

pub fn check(game: &Game, battle: &Battle, command: Command) -> Result<(), Rejection> {
    let verdict = game.rules().check(battle, command).map_err(|interrupt| game.vm.quote(interrupt.into_problem()))?;
    verdict.map_err(|refusal| Rejection::Refused(refusal.describe(&game.catalog)))
}
