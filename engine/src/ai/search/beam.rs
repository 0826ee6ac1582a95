//! The beam: a hero's lines of play this turn, each scored by ending the round on it.

use super::ply::Ply;
use super::sim::Outcomes;
use super::state::Search;
use super::tree::{Node, NodeId, Trail};
use crate::ai::change::Change;
use crate::ai::heuristics::Dial;
use crate::ai::sight::position_key;
use crate::model::*;
use std::ops::Range;

/// One run of the beam, with the buffers that its layers share.
struct Beam {
    with_potions: bool,
    /// The first node that this run has added. Twins are sought from there on.
    first: NodeId,
    commands: Vec<Command>,
    outcomes: Outcomes,
}

fn is_potion(command: &Command) -> bool {
    matches!(command, Command::Potion { .. })
}

impl Search<'_> {
    /// Searches on from a position without potions, and then from each potion, so that none is pruned for paying off late.
    pub(super) fn search_from(&mut self, root: NodeId) {
        if self.nodes[root].expanded {
            return;
        }
        self.beam(root, false);
        for (battle, ply) in self.potion_outcomes(root) {
            let start = self.grow(root, battle, ply, self.nodes.len());
            self.beam(start, true);
        }
    }

    fn potion_outcomes(&mut self, root: NodeId) -> Outcomes {
        let mut outcomes = Outcomes::new();
        if self.nodes[root].battle[self.hero].potions.is_empty() {
            return outcomes;
        }
        let mut commands = Vec::new();
        self.moves_from(root, &mut commands);
        for command in commands.into_iter().filter(is_potion) {
            self.sim.outcomes(&self.nodes[root].battle, command, self.dials.count(Dial::Answers), &mut outcomes);
        }
        outcomes
    }

    fn beam(&mut self, start: NodeId, with_potions: bool) {
        let mut beam = Beam { with_potions, first: self.nodes.len(), commands: Vec::new(), outcomes: Vec::new() };
        let mut layer = start..start + 1;
        for _ in 0..self.tier.depth {
            layer = self.expand_layer(&mut beam, layer, self.tier.width);
        }
        // With no width, this only finds out which lines of the last layer have no move left.
        self.expand_layer(&mut beam, layer, 0);
    }

    /// Expands the best `width` nodes of a layer that have a move to make, and returns the next layer.
    fn expand_layer(&mut self, beam: &mut Beam, layer: Range<NodeId>, mut width: usize) -> Range<NodeId> {
        let mut parents: Vec<NodeId> = layer.filter(|&id| !self.nodes[id].expanded).collect();
        self.sort_best_first(&mut parents);
        let first_child = self.nodes.len();
        for parent in parents {
            if width == 0 && self.may_walk(parent) {
                self.cut_short = true;
                continue;
            }
            self.moves_from(parent, &mut beam.commands);
            if !beam.with_potions {
                beam.commands.retain(|command| !is_potion(command));
            }
            if beam.commands.is_empty() {
                self.nodes[parent].expanded = true;
            } else if width == 0 {
                self.cut_short = true;
            } else {
                width -= 1;
                self.expand(beam, parent);
            }
        }
        first_child..self.nodes.len()
    }

    /// Saves listing the cells, where it only matters whether there is a move.
    fn may_walk(&mut self, id: NodeId) -> bool {
        let battle = &mut self.nodes[id].battle;
        let walk = Command::Walk { hero: self.hero, to: battle[self.hero].at };
        battle.grid.is_some() && matches!(self.sim.rules.on(battle).check_unaimed(walk), Ok(Ok(())))
    }

    /// Gives a node a child for each outcome of the beam's commands.
    fn expand(&mut self, beam: &mut Beam, parent: NodeId) {
        self.nodes[parent].expanded = true;
        let answers = self.dials.count(Dial::Answers);
        for &command in &beam.commands {
            self.sim.outcomes(&self.nodes[parent].battle, command, answers, &mut beam.outcomes);
        }
        for (battle, ply) in beam.outcomes.drain(..) {
            let child = self.grow(parent, battle, ply, beam.first);
            if self.nodes[child].improves_on(&self.nodes[parent]) {
                self.nodes[parent].improved = true;
            }
        }
    }

    pub(super) fn sort_best_first(&self, ids: &mut [NodeId]) {
        ids.sort_by(|&one, &other| self.nodes[other].score.total_cmp(&self.nodes[one].score));
    }

    /// Lists the hero's moves from a node, without the cards that only chance has put in the hand.
    fn moves_from(&mut self, id: NodeId, commands: &mut Vec<Command>) {
        commands.clear();
        let mut battle = std::mem::replace(&mut self.nodes[id].battle, self.placeholder.take().unwrap_or_default());
        self.moves(&mut battle, self.hero, commands);
        self.placeholder = Some(std::mem::replace(&mut self.nodes[id].battle, battle));
        let unseen = &self.nodes[id].trail.unseen;
        commands.retain(|command| !matches!(command, Command::Play { card, .. } if unseen.contains(card)));
    }

    /// Adds a starting position.
    pub(super) fn plant(&mut self, battle: Box<Battle>, origin: usize) -> NodeId {
        let key = position_key(self.sim.rules.catalog, &battle);
        self.push(battle, key, None, Trail::starting_at(origin))
    }

    /// Adds a position, unless it has a twin among the nodes from `first` on. Then the better way to it is kept.
    pub(super) fn grow(&mut self, parent: NodeId, battle: Box<Battle>, ply: Ply, first: NodeId) -> NodeId {
        let catalog = self.sim.rules.catalog;
        let change = Change { before: &self.nodes[parent].battle, after: &battle };
        let trail = self.nodes[parent].trail.after(self.sim.game, &self.dials, change, &ply);
        let key = position_key(catalog, &battle);
        let came = Some((parent, ply));
        let Some(id) = self.by_key.get(&key).copied().filter(|&id| id >= first) else {
            return self.push(battle, key, came, trail);
        };
        let twin = &mut self.nodes[id];
        let mut measures = twin.measures;
        trail.fill_in(&mut measures);
        let score = measures.weighed(&self.weights.now);
        if score > twin.score && !twin.expanded && twin.trail.plays == trail.plays {
            let better = Node { battle, came, trail, measures, score, ..*twin };
            self.sim.recycle(std::mem::replace(twin, better).battle);
        } else {
            self.sim.recycle(battle);
        }
        id
    }

    fn push(&mut self, battle: Box<Battle>, key: u64, came: Option<(NodeId, Ply)>, trail: Trail) -> NodeId {
        let (measures, is_guess) = self.measure(&battle, &trail, self.dials[Dial::Glance] > 0.0);
        let score = measures.weighed(&self.weights.now);
        let expanded = battle.is_over() || battle.moment() != self.moment;
        self.by_key.insert(key, self.nodes.len());
        self.nodes.push(Node { battle, key, came, trail, measures, score, is_guess, expanded, improved: false });
        self.nodes.len() - 1
    }
}
