//! Questions in mid-effect. One that has no answer yet interrupts the move, which is then run
//! again from its start with the answers so far.

use crate::grid::Cell;
use crate::model::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Candidate {
    Card(CardRef),
    Unit(UnitId),
    Cell(Cell),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub actor: UnitId,
    pub prompt: String,
    pub candidates: Vec<Candidate>,
    /// The player may pick nothing.
    pub optional: bool,
    /// How many questions the move has asked before this one. The resolver counts them.
    pub earlier: u32,
}

/// The index of a candidate, or none.
pub type Answer = Option<usize>;

pub trait Chooser {
    /// Returns `None` to leave the question open.
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer>;

    /// Comes before each answer. A search uses it to forget the secrets of a move that it is running again.
    fn prepare(&mut self, _: &Catalog, _: &mut Battle) {}

    /// What a roll below `sides` gives. A search uses it to forget the rolls of a move that it is running again.
    fn roll(&mut self, _sides: usize, rolled: usize) -> usize {
        rolled
    }

    /// Hears of a question that is not asked, because it has one candidate.
    fn skipped(&mut self, _: &Catalog, _: &Battle, _: &Choice) {}
}

/// Gives recorded answers, in order.
impl Chooser for std::slice::Iter<'_, Answer> {
    fn answer(&mut self, _: &Catalog, _: &Battle, _: &Choice) -> Option<Answer> {
        self.next().copied()
    }
}

/// Answers at random.
impl Chooser for crate::rng::Rng {
    fn answer(&mut self, _: &Catalog, _: &Battle, choice: &Choice) -> Option<Answer> {
        let picked = self.below(choice.candidates.len() + usize::from(choice.optional));
        Some((picked < choice.candidates.len()).then_some(picked))
    }
}
