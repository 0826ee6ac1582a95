//! What the steps of one search share.

use super::dials::Dials;
use super::measure::{Measures, Round};
use super::places::{Approach, promising_moves};
use super::ply::Ply;
use super::probe::{Probe, Probes};
use super::sim::Sim;
use super::tree::{Node, NodeId, Path};
use crate::ai::heuristics::{Heuristics, Measure, Tier};
use crate::model::*;
use rustc_hash::FxHashMap;
use std::sync::Arc;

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
    /// The latest node with each position key.
    pub by_key: FxHashMap<u64, NodeId>,
    /// What the monsters' turn did, by the key of the stance that it began in.
    pub rounds: FxHashMap<u64, Round>,
    /// Stands in for a node's battle while that is lent out.
    pub placeholder: Option<Box<Battle>>,
    pub probes: Probes,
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
        promising_moves(&mut self.sim, &self.approach, &self.dials, battle, hero, commands);
    }

    pub fn probe(&mut self, copy: CardCopy) -> Probe {
        self.probes.of(&mut self.sim, copy)
    }
}
