//! What the steps of one search share.

use super::measure::Measures;
use super::places::{Approach, promising_moves};
use super::ply::Ply;
use super::probe::{self, Probe};
use super::sim::Sim;
use super::tree::{Node, NodeId, Path};
use crate::ai::heuristics::{Dial, Heuristics, Measure, Tier};
use crate::model::*;
use std::ops::Index;
use std::sync::Arc;

/// What the scripts have set each dial to, for this turn.
pub(super) struct Dials(pub Vec<f64>);

impl Dials {
    /// A dial as a count that a search can bear, whatever a script asks for.
    pub fn count(&self, dial: Dial) -> usize {
        let most = match dial {
            Dial::LethalNodes | Dial::LongShotNodes => 1_000_000,
            Dial::Rollouts => 10_000,
            _ => 200,
        };
        (self[dial] as usize).min(most)
    }
}

impl Index<Dial> for Dials {
    type Output = f64;

    fn index(&self, dial: Dial) -> &f64 {
        &self.0[dial as usize]
    }
}

/// What the scripts have said that each measure is worth, for this turn.
#[derive(Default)]
pub(super) struct Weights {
    /// These score a line in the beam.
    pub now: Measures,
    /// These score the end of a rollout.
    pub later: Measures,
    /// The part of `now` that each term has given, by its name.
    pub by_term: Vec<(Arc<str>, Measure, f64)>,
}

pub(super) struct Search<'a> {
    pub sim: Sim<'a>,
    pub heuristics: &'a Heuristics,
    pub hero: UnitId,
    pub seed: u64,
    pub tier: Tier,
    pub risk: Arc<str>,
    pub dials: Dials,
    pub weights: Weights,
    /// The measures of the position that the search began in.
    pub start: Measures,
    /// The round and the turn that it began in. A card may end that turn.
    pub moment: (u32, Option<UnitId>),
    pub approach: Approach,
    /// The usual range of the hero's attacks.
    pub reach: i32,
    pub nodes: Vec<Node>,
    /// Stands in for a node's battle while that is lent out.
    pub placeholder: Option<Box<Battle>>,
    /// Two for each card: as printed, and upgraded.
    pub probes: Vec<Option<Probe>>,
    /// The beam's width or depth left a line unexplored.
    pub cut_short: bool,
}

impl Search<'_> {
    /// The nodes of a line after its starting position, first to last.
    pub fn path(&self, end: NodeId) -> Path {
        let mut path: Path = std::iter::successors(Some(end), |&id| self.nodes[id].parent()).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The node before this one, and the move that led from it.
    pub fn came(&self, id: NodeId) -> (&Node, &Ply) {
        let (parent, ply) = self.nodes[id].came.as_ref().expect("a path holds no starting position");
        (&self.nodes[*parent], ply)
    }

    pub fn plies(&self, path: &[NodeId]) -> Vec<Ply> {
        path.iter().map(|&id| self.came(id).1.clone()).collect()
    }

    /// Adds the commands of a hero that are worth trying.
    pub fn moves(&mut self, battle: &mut Battle, hero: UnitId, commands: &mut Vec<Command>) {
        promising_moves(&mut self.sim, &self.approach, self.dials.count(Dial::Places), battle, hero, commands);
    }

    /// What a card does. It is tried once in a search, in the first position.
    pub fn probe(&mut self, copy: CardCopy) -> Probe {
        let place = copy.card.index() * 2 + usize::from(copy.upgrades > 0);
        *self.probes[place].get_or_insert_with(|| probe::probe(&mut self.sim, &self.nodes[0].battle, self.hero, copy))
    }
}
