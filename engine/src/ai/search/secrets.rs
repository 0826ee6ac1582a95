//! What a move has rolled or read before it asks is a secret. The agent answers in worlds where those are drawn
//! afresh, as far as the player would be asked and shown the same.

use super::sim::Sim;
use crate::ai::sight::visible_seed;
use crate::ai::simple;
use crate::battle::{Answer, Candidate, Choice, Chooser};
use crate::model::*;
use crate::rng::{Rng, combine};

/// How many times the move may be run again to change the rolls of one world.
const MOST_RERUNS: usize = 48;
/// A card that the question names must stay where it is, and it lies among so many on top.
const MOST_NAMED: usize = 3;

/// A question that a move has put, with what it takes to run that move again.
pub struct Question<'a> {
    pub before: &'a Battle,
    pub command: Command,
    pub answers: &'a [Answer],
    pub so_far: &'a Battle,
    pub choice: &'a Choice,
}

#[derive(Clone, Copy)]
struct Roll {
    sides: usize,
    rolled: usize,
}

/// One way in which a move may have come to its question.
#[derive(Clone)]
pub(super) struct World {
    before: Battle,
    rolls: Vec<Roll>,
}

/// All that the player was asked and shown on the way.
#[derive(PartialEq)]
struct Seen {
    choices: Vec<Choice>,
    position: u64,
}

/// Runs a move again with a world's rolls, and notes what it rolls and asks.
struct Retracing<'a> {
    answers: &'a [Answer],
    given_rolls: &'a [Roll],
    rolls: Vec<Roll>,
    choices: Vec<Choice>,
    /// With a seed, the last answer is on trial, and the move goes on in a resampled battle. Without, it stops.
    onward: Option<u64>,
}

impl Chooser for Retracing<'_> {
    fn roll(&mut self, sides: usize, rolled: usize) -> usize {
        let is_before_the_question = self.onward.is_none() || !self.answers.is_empty();
        let given = self.given_rolls.get(self.rolls.len()).filter(|roll| roll.sides == sides && is_before_the_question);
        let rolled = given.map_or(rolled, |roll| roll.rolled);
        self.rolls.push(Roll { sides, rolled });
        rolled
    }

    fn prepare(&mut self, catalog: &Catalog, battle: &mut Battle) {
        if let Some(seed) = self.onward.filter(|_| self.answers.len() == 1) {
            battle.resample(catalog, seed);
        }
    }

    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        if self.onward.is_none() {
            self.choices.push(choice.clone());
        }
        let unplanned = || self.onward.map(|_| simple::best_answer(catalog, battle, choice));
        let planned = self.answers.first().copied().or_else(unplanned);
        self.answers = self.answers.get(1..).unwrap_or_default();
        planned
    }
}

fn what_shows(catalog: &Catalog, battle: &Battle) -> u64 {
    let statuses =
        battle.all_ids().flat_map(|unit| &battle[unit].statuses).map(|stack| (stack.id.index(), stack.stacks));
    let counters = battle.counters.iter().filter(|counter| catalog.counters[counter.id].shown);
    let numbers = statuses.chain(counters.map(|counter| (counter.id.index(), counter.value)));
    numbers.fold(visible_seed(catalog, battle), |key, (id, number)| combine(key ^ id as u64, number as u64))
}

/// Puts the cards that `may_move` in an order that depends on `seed` alone, and leaves the top `fixed` ones.
fn rearrange(catalog: &Catalog, battle: &Battle, pile: &mut [CopyId], may_move: &[CopyId], fixed: usize, seed: u64) {
    let places: Vec<usize> = (0..pile.len()).rev().filter(|&at| may_move.contains(&pile[at])).skip(fixed).collect();
    let mut cards: Vec<CopyId> = places.iter().map(|&at| pile[at]).collect();
    cards.sort_by_key(|&copy| battle.identity(catalog, copy));
    let mut rng = Rng::stream(seed, 1);
    for at in places {
        pile[at] = cards.swap_remove(rng.below(cards.len()));
    }
}

pub(super) struct Secrets<'a> {
    question: &'a Question<'a>,
    real: World,
    seen: Seen,
    /// The cards whose place the player does not know.
    hidden: Vec<CopyId>,
}

impl<'a> Secrets<'a> {
    pub fn of(sim: &mut Sim, question: &'a Question<'a>) -> Secrets<'a> {
        let Question { before, so_far, choice, .. } = *question;
        let mut real = World { before: before.clone(), rolls: Vec::new() };
        let seen = real.retrace(sim, question);
        let is_hidden = |&copy: &CopyId| {
            let is_named = choice.candidates.contains(&Candidate::Card(CardRef::Copy(copy)));
            let has_stayed = so_far[copy].pile == before[copy].pile && sim.rules.catalog.is_hidden(before[copy].pile);
            has_stayed && !is_named && !so_far[copy].known && !before[copy].known
        };
        let hidden = (0..before.copies.len() as u16).map(CopyId).filter(is_hidden).collect();
        Secrets { question, real, seen, hidden }
    }

    pub fn has_rolls(&self) -> bool {
        !self.real.rolls.is_empty()
    }

    /// Keeps a change only if the player could not tell.
    fn accept(&self, sim: &mut Sim, world: &mut World, mut changed: World) -> bool {
        let is_alike = changed.retrace(sim, self.question) == self.seen;
        if is_alike {
            *world = changed;
        }
        is_alike
    }

    pub fn guess(&self, sim: &mut Sim, seed: u64) -> World {
        let mut world = self.real.clone();
        self.change_cards(sim, &mut world, seed);
        let tries = (MOST_RERUNS / world.rolls.len().max(1)).max(1);
        let mut rng = Rng::stream(seed, 0);
        for nth in 0..world.rolls.len().min(MOST_RERUNS) {
            for _ in 0..tries {
                let Some(&Roll { sides, rolled }) = world.rolls.get(nth) else { break };
                let mut changed = world.clone();
                changed.rolls[nth].rolled = rng.below(sides);
                if changed.rolls[nth].rolled == rolled || self.accept(sim, &mut world, changed) {
                    break;
                }
            }
        }
        world
    }

    fn change_cards(&self, sim: &mut Sim, world: &mut World, seed: u64) {
        let Question { before, so_far, .. } = *self.question;
        if before.all_ids().any(|unit| before[unit].shuffles != so_far[unit].shuffles) {
            let mut changed = world.clone();
            changed.before.luck.shuffles = seed;
            self.accept(sim, world, changed);
        }
        let catalog = sim.rules.catalog;
        for fixed in (0..=MOST_NAMED).filter(|fixed| fixed + 1 < self.hidden.len()) {
            let mut changed = world.clone();
            for unit in before.all_ids() {
                rearrange(catalog, before, changed.before[unit].pile_mut(Pile::Draw), &self.hidden, fixed, seed);
            }
            rearrange(catalog, before, &mut changed.before.stowed, &self.hidden, fixed, seed);
            if self.accept(sim, world, changed) {
                return;
            }
        }
    }
}

impl World {
    fn chooser<'a>(&'a self, answers: &'a [Answer], onward: Option<u64>) -> Retracing<'a> {
        Retracing { answers, given_rolls: &self.rolls, rolls: Vec::new(), choices: Vec::new(), onward }
    }

    /// Runs the move up to its question, and takes note of the rolls on the way.
    fn retrace(&mut self, sim: &mut Sim, question: &Question) -> Seen {
        let mut battle = sim.copy(&self.before);
        let mut chooser = self.chooser(question.answers, None);
        let mut resolver = sim.rules.on(&mut battle);
        resolver.chooser = Some(&mut chooser);
        // It stops at the question. Any other end shows in what was asked.
        let _ = resolver.execute(question.command);
        drop(resolver);
        let Retracing { rolls, choices, .. } = chooser;
        let position = what_shows(sim.rules.catalog, &battle);
        sim.space.nodes += 1;
        sim.recycle(battle);
        self.rolls = rolls;
        Seen { choices, position }
    }

    /// The battle once the move has ended with one more answer. What comes after the question depends on `seed`.
    pub fn after(&self, sim: &mut Sim, question: &Question, answer: Answer, seed: u64) -> Option<Box<Battle>> {
        let mut battle = sim.copy(&self.before);
        let answers = [question.answers, &[answer]].concat();
        let mut chooser = self.chooser(&answers, Some(seed));
        (sim.run_with(&mut battle, question.command, &mut chooser) && chooser.answers.is_empty()).then_some(battle)
    }
}
