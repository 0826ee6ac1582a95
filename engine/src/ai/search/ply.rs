//! One move of a line, named so that it can be made in any resampling of the battle.

use crate::ai::sight::candidate_key;
use crate::ai::simple;
use crate::battle::{Answer, Choice, Chooser};
use crate::model::*;
use smallvec::SmallVec;

pub type AnswerKeys = SmallVec<[u64; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlyKind {
    Card { card: CardId, upgrades: u16, identity: u64 },
    Potion(PotionId),
    Walk,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ply {
    pub hero: UnitId,
    pub kind: PlyKind,
    pub command: Command,
    pub(super) answers: AnswerKeys,
}

impl Ply {
    /// Ending the turn is no ply.
    pub fn of(catalog: &Catalog, battle: &Battle, command: Command) -> Option<Ply> {
        let hero = command.actor(battle)?;
        let kind = match command {
            Command::Play { card: copy, .. } => {
                let CardCopy { card, upgrades, .. } = battle[copy];
                PlyKind::Card { card, upgrades, identity: battle.identity(catalog, copy) }
            }
            Command::Potion { slot, .. } => PlyKind::Potion(battle[hero].potions[usize::from(slot)]),
            _ => PlyKind::Walk,
        };
        Some(Ply { hero, kind, command, answers: AnswerKeys::new() })
    }

    /// The same move in another battle, if the hero holds the card or potion there.
    pub fn find(&self, catalog: &Catalog, battle: &Battle) -> Option<Command> {
        let hero = self.hero;
        let target = self.command.target();
        let unit = battle.contains(hero).then(|| &battle[hero])?;
        match self.kind {
            PlyKind::Card { identity, .. } => {
                let card = *unit.pile(Pile::Hand).iter().find(|&&copy| battle.identity(catalog, copy) == identity)?;
                Some(Command::Play { card, target })
            }
            PlyKind::Potion(id) => {
                let slot = unit.potions.iter().position(|&held| held == id)? as u8;
                Some(Command::Potion { hero, slot, target })
            }
            PlyKind::Walk => Some(self.command),
        }
    }

    /// Equal for two plies that play the same card, drink the same potion or both walk.
    pub(super) fn unaimed_key(&self) -> u64 {
        match self.kind {
            PlyKind::Card { identity, .. } => identity,
            PlyKind::Potion(id) => id.index() as u64 + 1,
            PlyKind::Walk => 0,
        }
    }

    /// Equal for two such plies if they also have the same target.
    pub(super) fn aimed_key(&self) -> u64 {
        let target = match self.command.target() {
            Target::None => 0,
            Target::Unit(unit) => (unit.side as u64 + 1) << 8 | u64::from(unit.index),
            Target::Cell(cell) => (cell.y as u64 + 1) << 16 | cell.x as u64,
        };
        crate::rng::combine(self.unaimed_key(), target)
    }

    /// The planned answer to the move's nth question, if it is among the candidates.
    pub fn answer(&self, nth: usize, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        find_answer(*self.answers.get(nth)?, catalog, battle, choice)
    }

    pub fn name(&self, catalog: &Catalog) -> String {
        match self.kind {
            PlyKind::Card { card, upgrades, .. } => catalog.card_name(card, upgrades),
            PlyKind::Potion(id) => catalog.potions.about(id).name.clone(),
            PlyKind::Walk => "Walk".into(),
        }
    }

    /// Its name and its target, such as `Bash → M1`.
    pub fn describe(&self, catalog: &Catalog) -> String {
        match self.command.target() {
            Target::None => self.name(catalog),
            Target::Unit(unit) => format!("{} → {unit}", self.name(catalog)),
            Target::Cell(cell) => format!("{} → {cell}", self.name(catalog)),
        }
    }
}

fn every_answer(choice: &Choice) -> impl Iterator<Item = Answer> + use<> {
    (0..choice.candidates.len()).map(Some).chain(choice.optional.then_some(None))
}

fn key_of(answer: Answer, catalog: &Catalog, battle: &Battle, choice: &Choice) -> u64 {
    candidate_key(catalog, battle, answer.map(|index| &choice.candidates[index]))
}

fn find_answer(key: u64, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
    every_answer(choice).find(|&answer| key_of(answer, catalog, battle, choice) == key)
}

/// One of each answer that differs from the others, the simple agent's first.
pub(super) fn distinct_answers(catalog: &Catalog, battle: &Battle, choice: &Choice, most: usize) -> Vec<(Answer, u64)> {
    let mut found: Vec<(Answer, u64)> = Vec::new();
    for answer in std::iter::once(simple::best_answer(catalog, battle, choice)).chain(every_answer(choice)) {
        let key = key_of(answer, catalog, battle, choice);
        if found.len() < most && found.iter().all(|&(_, earlier)| earlier != key) {
            found.push((answer, key));
        }
    }
    found
}

/// Gives the planned answers and then the simple agent's, and notes what else it could have said.
#[derive(Default)]
pub(super) struct Scripted<'a> {
    pub planned: &'a [u64],
    /// How many answers to each further question are worth noting.
    pub breadth: usize,
    pub given: AnswerKeys,
    pub others: Vec<AnswerKeys>,
}

impl Chooser for Scripted<'_> {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        let planned = self.planned.get(self.given.len());
        let found = planned.and_then(|&key| find_answer(key, catalog, battle, choice));
        let answer = found.unwrap_or_else(|| simple::best_answer(catalog, battle, choice));
        if planned.is_none() && self.breadth > 1 {
            for (_, key) in distinct_answers(catalog, battle, choice, self.breadth).into_iter().skip(1) {
                self.others.push(self.given.iter().copied().chain([key]).collect());
            }
        }
        self.given.push(key_of(answer, catalog, battle, choice));
        Some(answer)
    }
}
