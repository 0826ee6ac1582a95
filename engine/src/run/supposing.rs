//! An episode that is only supposed: it is played with dice of the caller's choosing, and no run comes of it.

use super::aftermath::Aftermath;
use super::course::Visit;
use super::journal::{Book, Dice, Entry, Episode, Minutes, Question};
use super::journey::RunRules;
use crate::battle::Interrupt;
use crate::model::*;
use crate::rng::Rng;
use std::rc::Rc;

pub struct Supposed {
    episode: Episode,
    door: Rc<RunState>,
    journal: Vec<Entry>,
    minutes: Minutes,
    /// As things stand at the open question, or at the episode's end.
    pub state: RunState,
    pub question: Option<Question>,
}

/// Each way to make one gives nothing if a script fails.
impl Supposed {
    pub fn begin(rules: RunRules, episode: Episode, door: RunState, dice: Dice) -> Option<Supposed> {
        Supposed::play(rules, episode, Rc::new(door), Vec::new(), Rc::new(dice))
    }

    /// A real visit, as far as its answers go.
    pub fn retrace(rules: RunRules, visit: &Visit, dice: Dice) -> Option<Supposed> {
        Supposed::play(rules, visit.episode.clone(), Rc::new(visit.door.clone()), visit.journal.clone(), Rc::new(dice))
    }

    fn play(
        rules: RunRules,
        episode: Episode,
        door: Rc<RunState>,
        journal: Vec<Entry>,
        dice: Rc<Dice>,
    ) -> Option<Self> {
        let minutes = Some(Minutes { dice, ..Minutes::default() });
        let book = Book { state: (*door).clone(), journal, minutes, ..Book::default() };
        let (book, result) = rules.journey_in(book, |journey| journey.play(&episode));
        if result.is_err_and(|interrupt| !matches!(*interrupt, Interrupt::Pause)) {
            return None;
        }
        let Book { state, journal, question, minutes, .. } = book;
        Some(Supposed { episode, door, journal, minutes: minutes?, state, question })
    }

    fn then(&self, rules: RunRules, entry: Entry, dice: Rc<Dice>) -> Option<Supposed> {
        let journal = [&self.journal[..], &[entry]].concat();
        Supposed::play(rules, self.episode.clone(), self.door.clone(), journal, dice)
    }

    /// Takes an option of the open offer, or skips it.
    pub fn pick(&self, rules: RunRules, option: Option<&OfferOption>) -> Option<Supposed> {
        self.then(rules, Entry::Chose(option.map(|option| option.id.clone())), self.minutes.dice.clone())
    }

    /// The same, and every roll from here on depends on `seed` alone.
    pub fn pick_with(&self, rules: RunRules, option: Option<&OfferOption>, seed: u64) -> Option<Supposed> {
        let dice = Dice { first: self.rolls().to_vec(), rest: Some(seed) };
        self.then(rules, Entry::Chose(option.map(|option| option.id.clone())), Rc::new(dice))
    }

    /// Wins the open fight without a scratch.
    pub fn win(&self, rules: RunRules, plan: &FightPlan) -> Option<Supposed> {
        self.then(rules, Entry::Fought(Aftermath::free_win(&plan.encounter)), self.minutes.dice.clone())
    }

    /// The generator of each roll so far.
    pub fn rolls(&self) -> &[Rng] {
        &self.minutes.rolls
    }

    /// Whether the player has been asked, told and shown the same in both.
    pub fn looks_like(&self, catalog: &Catalog, other: &Supposed) -> bool {
        let mut shown = catalog.run_counters().filter(|&id| catalog.counters[id].shown);
        let is_equal = |id: CounterId| {
            let name = &catalog.counters.about(id).id;
            self.state.number(name) == other.state.number(name)
        };
        self.minutes.asked == other.minutes.asked
            && self.minutes.told == other.minutes.told
            && self.state.party == other.state.party
            && self.state.map == other.state.map
            && shown.all(is_equal)
    }
}
