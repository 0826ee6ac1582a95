//! A battle in play: a move happens whole or not at all, and may wait for an answer.

use super::names::Answered;
use super::view::Rejection;
use crate::battle::{Adventurer, Answer, Choice, Chooser, Edit, Event, Interrupt};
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

impl From<Diagnostic> for Rejection {
    fn from(problem: Diagnostic) -> Rejection {
        Rejection::Script(Box::new(problem))
    }
}

impl Rejection {
    pub fn into_problem(self) -> Diagnostic {
        match self {
            Rejection::Script(problem) => *problem,
            Rejection::Refused(why) => Diagnostic::error(why),
        }
    }
}

impl Fight {
    /// Sets an encounter up and begins it.
    pub fn begin(
        game: &Game,
        encounter: &Encounter,
        party: &[Adventurer],
        seed: u64,
    ) -> Result<(Fight, Progress), Diagnostic> {
        let deck_places = party.iter().flat_map(|hero| (0..hero.deck.len()).map(Some)).collect();
        let mut fight = Fight { battle: game.rules().set_up(encounter, party, seed), pending: None, deck_places };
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

    /// Also returns the chooser as the move left it.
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
        let (order, told, answers) =
            (pending.order.clone(), pending.events_told, [&pending.answers[..], &[answer]].concat());
        game.rules().scripts.budget().renew();
        let result = self.attempt(game, order, &answers.iter(), told).map(|(progress, _)| progress);
        if result.is_err() {
            self.pending = None;
        }
        result
    }

    fn attempt<C: Chooser + Clone>(
        &mut self,
        game: &Game,
        order: Order,
        chooser: &C,
        told: usize,
    ) -> Result<(Progress, C), Rejection> {
        let (mut skipped, mut problems) = (Vec::new(), Vec::new());
        loop {
            let (mut battle, mut events, mut chooser) = (self.battle.clone(), Vec::new(), chooser.clone());
            let mut noting = Noting { inner: &mut chooser, answers: Vec::new(), words: Vec::new() };
            let mut resolver = game.rules().on(&mut battle);
            resolver.events = Some(&mut events);
            resolver.chooser = Some(&mut noting);
            resolver.skipped_monster_cards = &skipped;
            let result = match &order {
                Order::Begin => resolver.begin(),
                Order::Command(command) => resolver.execute(*command),
                Order::Give(hero, card) => resolver.give(*hero, card),
                Order::Edit(edit) => resolver.edit(edit),
                Order::Lua(hero, line) => resolver.improvise(*hero, |resolver| game.vm.run_line(resolver, line)),
            };
            drop(resolver);
            // The sandbox can only guess at a file, and a typed line is in none.
            let is_typed = matches!(order, Order::Lua(..));
            let kept_state = game.vm.verify().map_err(|problem| {
                if is_typed { Diagnostic { help: problem.help, ..Diagnostic::error(problem.message) } } else { problem }
            });
            let Noting { answers, words, .. } = noting;
            match result.map_err(|interrupt| *interrupt) {
                Err(Interrupt::Fault(problem)) => return Err(with_prints(game.vm.quote(problem), &events).into()),
                Err(Interrupt::MonsterFault(number, problem)) => {
                    skipped.push(number);
                    problems.extend(Some(game.vm.quote(problem)).filter(|problem| !problems.contains(problem)));
                    // Each retry runs the move again, so many runaways must not add up to a hang.
                    if skipped.len() >= MOST_RETRIES {
                        skipped.extend(number..number + 10 * MAX_UNITS as u32);
                    }
                    continue;
                }
                Err(Interrupt::Question(choice)) => {
                    kept_state?;
                    self.pending = Some(Pending { order, answers, choice, so_far: battle, events_told: events.len() });
                }
                Ok(()) => {
                    kept_state?;
                    (self.battle, self.pending) = (battle, None);
                }
            }
            let events = events.split_off(told.min(events.len()));
            return Ok((Progress { events, problems, answers: words }, chooser));
        }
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
