//! The positions that a search has reached, each with the move that led to it.

use super::dials::Dials;
use super::measure::Measures;
use super::ply::{Ply, PlyKind};
use crate::ai::change::Change;
use crate::ai::heuristics::{Dial, Measure};
use crate::ai::tryout::aftereffects;
use crate::content::Game;
use crate::model::*;
use smallvec::SmallVec;

pub(super) type NodeId = usize;
pub(super) type Path = SmallVec<[NodeId; 8]>;

/// Cards that chance has put in a hand, and that a plan thus cannot count on.
pub(super) type Unseen = SmallVec<[CopyId; 6]>;

/// The cards that a move has added to the hero's hand, or nothing if chance had no part in the move.
pub(super) fn drawn_by_luck(change: Change, hero: UnitId) -> Option<Unseen> {
    let is_lucky = change.before.luck != change.after.luck
        || change.heroes_gain(|unit| unit.this_battle[Tally::CardsDrawn as usize]) != 0
        || change.unit_gain(hero, |unit| unit.pile(Pile::Draw).len() as i32) < 0;
    let is_new = |copy: &CopyId| !change.before[hero].pile(Pile::Hand).contains(copy);
    is_lucky.then(|| change.after[hero].pile(Pile::Hand).iter().copied().filter(is_new).collect())
}

/// What a line has done that its last position does not show.
#[derive(Clone, Default)]
pub(super) struct Trail {
    /// Which of the search's starting positions it comes from.
    pub origin: usize,
    pub plays: u16,
    pub potions: u16,
    /// The energy spent on cards that leave the fight for a lasting effect.
    powers: f64,
    /// The cards drawn, of which one that there is no energy for counts little.
    cards: f64,
    /// The HP that its cards will cost in later turns.
    debt: f64,
    /// Something in it was left to chance.
    pub lucky: bool,
    pub unseen: Unseen,
    /// Equal for lines that make the same plays in another order.
    pub aimed_key: u64,
}

impl Trail {
    pub fn starting_at(origin: usize) -> Trail {
        Trail { origin, ..Trail::default() }
    }

    pub fn after(&self, game: &Game, dials: &Dials, change: Change, ply: &Ply) -> Trail {
        let catalog = &game.catalog;
        let mut trail = self.clone();
        if let Some(drawn) = drawn_by_luck(change, ply.hero) {
            let energy = f64::from(change.after[ply.hero].energy);
            trail.cards += drawn.len() as f64 * (energy / dials[Dial::AmpleEnergy].max(1.0)).min(1.0);
            trail.unseen.extend(drawn);
            trail.lucky = true;
        }
        match ply.kind {
            PlyKind::Card { card, upgrades, .. } if catalog.face(card, upgrades).after_play == Pile::Gone => {
                let spent = -change.unit_gain(ply.hero, |unit| unit.energy);
                trail.powers += f64::from(spent).max(dials[Dial::LeastStake]);
            }
            PlyKind::Potion(_) => trail.potions += 1,
            _ => {}
        }
        if change.after.is_over() {
            trail.debt = 0.0;
        } else if let PlyKind::Card { card, upgrades, .. } = ply.kind {
            trail.debt += aftereffects(game, card, upgrades).debt;
        }
        trail.aimed_key = trail.aimed_key.wrapping_add(ply.aimed_key());
        trail.plays += 1;
        trail
    }

    pub fn fill_in(&self, measures: &mut Measures) {
        measures[Measure::Powers] = self.powers;
        measures[Measure::Debt] = self.debt;
        measures[Measure::Cards] = self.cards;
        measures[Measure::Potions] = self.potions.into();
        measures[Measure::Plays] = self.plays.into();
    }
}

pub(super) struct Node {
    pub battle: Box<Battle>,
    pub key: u64,
    /// The node before it and the move from there, unless it is a starting position.
    pub came: Option<(NodeId, Ply)>,
    pub trail: Trail,
    pub measures: Measures,
    pub score: f64,
    /// The monsters' turn in its measures is that of a like position.
    pub is_guess: bool,
    /// Every further move has been tried.
    pub expanded: bool,
    /// One of those moves is better, and costs no HP.
    pub improved: bool,
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        self.came.as_ref().map(|(parent, _)| *parent)
    }

    /// Whether the hero may have more to do after it.
    pub fn is_open(&self) -> bool {
        !self.expanded || self.trail.lucky
    }

    /// Whether it scores more than its parent, at no price in HP or potions.
    pub fn improves_on(&self, parent: &Node) -> bool {
        self.score > parent.score
            && self.measures[Measure::Debt] <= parent.measures[Measure::Debt]
            && self.measures[Measure::Hp] >= parent.measures[Measure::Hp]
            && self.trail.potions == parent.trail.potions
    }
}
