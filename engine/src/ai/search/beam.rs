//! The beam: a hero's lines of play this turn, each scored by ending the round on it.

use super::Search;
use super::measure::{Measures, hero_total};
use super::ply::{Means, Ply};
use crate::ai::sight::position_key;
use crate::model::*;
use crate::script::heuristics::{Dial, Measure};
use smallvec::SmallVec;

pub(super) type NodeId = usize;

/// Cards that chance has put in a hand, and that a plan thus cannot count on.
pub(super) type Unseen = SmallVec<[CopyId; 6]>;

/// Nothing if chance had no part in a move.
pub(super) fn drawn_by_luck(before: &Battle, after: &Battle, hero: UnitId) -> Option<Unseen> {
    let (was, is) = (&before[hero], &after[hero]);
    let drawn = |battle: &Battle| hero_total(battle, |unit| unit.this_battle[Tally::CardsDrawn as usize].into());
    let lucky = before.luck != after.luck
        || drawn(after) != drawn(before)
        || is.pile(Pile::Draw).len() < was.pile(Pile::Draw).len();
    lucky.then(|| is.pile(Pile::Hand).iter().copied().filter(|copy| !was.pile(Pile::Hand).contains(copy)).collect())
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
    /// Something in it was left to chance.
    pub lucky: bool,
    unseen: Unseen,
    /// Equal for lines that make the same plays in another order.
    pub aimed_key: u64,
}

pub(super) struct Node {
    pub battle: Box<Battle>,
    pub key: u64,
    pub came: Option<(NodeId, Ply)>,
    pub trail: Trail,
    pub measures: Measures,
    pub score: f64,
    /// Every further move has been tried.
    pub expanded: bool,
    /// One of them is better, and costs no HP.
    pub improved: bool,
}

impl Trail {
    fn after(&self, catalog: &Catalog, before: &Battle, after: &Battle, ply: &Ply) -> Trail {
        let (was, is, mut trail) = (&before[ply.hero], &after[ply.hero], self.clone());
        if let Some(drawn) = drawn_by_luck(before, after, ply.hero) {
            trail.cards += drawn.len() as f64 * f64::from(is.energy.min(3)) / 3.0;
            trail.unseen.extend(drawn);
            trail.lucky = true;
        }
        match ply.means {
            Means::Card { card, upgrades, .. } if catalog.face(card, upgrades).after_play == Pile::Gone => {
                trail.powers += f64::from(was.energy - is.energy).max(0.5);
            }
            Means::Potion(_) => trail.potions += 1,
            _ => {}
        }
        trail.aimed_key = trail.aimed_key.wrapping_add(ply.aimed_key());
        Trail { plays: trail.plays + 1, ..trail }
    }

    fn fill_in(&self, measures: &mut Measures) {
        measures[Measure::Powers] = self.powers;
        measures[Measure::Cards] = self.cards;
        measures[Measure::Potions] = self.potions.into();
        measures[Measure::Plays] = self.plays.into();
    }
}

impl Search<'_> {
    fn measure(&mut self, battle: &Battle) -> Measures {
        let catalog = self.sim.rules.catalog;
        let (now, mut later) = (Measures::of(catalog, battle), self.sim.copy(battle));
        self.sim.end_round(&mut later);
        let mut measures = Measures::of(catalog, &later);
        self.sim.recycle(later);
        // A monster that splits or heals in its turn does not undo the hero's work.
        for measure in [Measure::Damage, Measure::Kills] {
            measures[measure] = measures[measure].max(now[measure]);
        }
        for measure in [Measure::Broken, Measure::Lasting] {
            measures[measure] = now[measure];
        }
        let mut measures = measures.since(&self.start);
        if !battle.is_over() && battle.grid.is_some() {
            measures[Measure::Distance] = (self.approach.steps(battle[self.hero].at) - self.reach).max(0).into();
        }
        measures
    }

    fn push(&mut self, battle: Box<Battle>, key: u64, came: Option<(NodeId, Ply)>, trail: Trail) -> NodeId {
        let mut measures = self.measure(&battle);
        trail.fill_in(&mut measures);
        let (score, expanded) = (measures.weighed(&self.now), battle.is_over());
        self.nodes.push(Node { battle, key, came, trail, measures, score, expanded, improved: false });
        self.nodes.len() - 1
    }

    pub(super) fn plant(&mut self, battle: Box<Battle>, origin: usize) -> NodeId {
        let key = position_key(self.sim.rules.catalog, &battle);
        self.push(battle, key, None, Trail { origin, ..Trail::default() })
    }

    /// Adds a position, unless it is one of those from `first` on. Then the better way to it is kept.
    pub(super) fn grow(&mut self, parent: NodeId, battle: Box<Battle>, ply: Ply, first: NodeId) -> NodeId {
        let catalog = self.sim.rules.catalog;
        let trail = self.nodes[parent].trail.after(catalog, &self.nodes[parent].battle, &battle, &ply);
        let key = position_key(catalog, &battle);
        let Some(twin) = (first..self.nodes.len()).find(|&id| self.nodes[id].key == key) else {
            return self.push(battle, key, Some((parent, ply)), trail);
        };
        let mut measures = self.nodes[twin].measures;
        trail.fill_in(&mut measures);
        let (score, old) = (measures.weighed(&self.now), &mut self.nodes[twin]);
        if score > old.score && !old.expanded && old.trail.plays == trail.plays {
            let new = Node { battle, key, came: Some((parent, ply)), trail, measures, score, ..*old };
            let old = std::mem::replace(old, new);
            self.sim.recycle(old.battle);
        } else {
            self.sim.recycle(battle);
        }
        twin
    }

    fn moves_from(&mut self, id: NodeId, commands: &mut Vec<Command>) {
        commands.clear();
        let mut battle = std::mem::replace(&mut self.nodes[id].battle, self.placeholder.take().unwrap_or_default());
        self.moves(&mut battle, self.hero, commands);
        self.placeholder = Some(std::mem::replace(&mut self.nodes[id].battle, battle));
        let unseen = &self.nodes[id].trail.unseen;
        commands.retain(|command| !matches!(command, Command::Play { card, .. } if unseen.contains(card)));
    }

    /// Searches on from a position without potions, and then from each potion, so that none is pruned for paying off late.
    pub(super) fn search_from(&mut self, root: NodeId) {
        let (mut commands, mut outcomes) = (Vec::new(), Vec::new());
        if self.nodes[root].expanded {
            return;
        }
        self.beam(root, false);
        if self.nodes[root].battle[self.hero].potions.is_empty() {
            return;
        }
        self.moves_from(root, &mut commands);
        for command in commands.into_iter().filter(|command| matches!(command, Command::Potion { .. })) {
            self.sim.outcomes(&self.nodes[root].battle, command, self.dials.count(Dial::Answers), &mut outcomes);
        }
        for (battle, ply) in outcomes {
            let start = self.grow(root, battle, ply, self.nodes.len());
            self.beam(start, true);
        }
    }

    fn beam(&mut self, start: NodeId, with_potions: bool) {
        let (mut layer, mut commands, mut outcomes) = (start..start + 1, Vec::new(), Vec::new());
        let (first, answers) = (self.nodes.len(), self.dials.count(Dial::Answers));
        for depth in 0..=self.tier.depth {
            let mut order: Vec<NodeId> = layer.filter(|&id| !self.nodes[id].expanded).collect();
            order.sort_by(|&one, &other| self.nodes[other].score.total_cmp(&self.nodes[one].score));
            let (born, mut width) = (self.nodes.len(), if depth < self.tier.depth { self.tier.width } else { 0 });
            for parent in order {
                self.moves_from(parent, &mut commands);
                commands.retain(|command| with_potions || !matches!(command, Command::Potion { .. }));
                if !commands.is_empty() && width == 0 {
                    self.cut_short = true;
                    continue;
                }
                width -= usize::from(!commands.is_empty());
                self.nodes[parent].expanded = true;
                for &command in &commands {
                    self.sim.outcomes(&self.nodes[parent].battle, command, answers, &mut outcomes);
                }
                for (battle, ply) in outcomes.drain(..) {
                    let child = self.grow(parent, battle, ply, first);
                    let (child, own) = (&self.nodes[child], &self.nodes[parent]);
                    self.nodes[parent].improved |= child.score > own.score
                        && child.measures[Measure::Hp] >= own.measures[Measure::Hp]
                        && child.trail.potions == own.trail.potions;
                }
            }
            layer = born..self.nodes.len();
        }
    }

    /// The nodes of a line after its starting position, first to last.
    pub(super) fn path(&self, end: NodeId) -> SmallVec<[NodeId; 8]> {
        let parent = |&id: &NodeId| self.nodes[id].came.as_ref().map(|(parent, _)| *parent);
        let mut path: SmallVec<[NodeId; 8]> = std::iter::successors(Some(end), parent).collect();
        path.pop();
        path.reverse();
        path
    }

    /// A node that was reached by a move, with the node before it.
    pub(super) fn came(&self, id: NodeId) -> (&Node, &Ply) {
        let (parent, ply) = self.nodes[id].came.as_ref().expect("a path holds no starting position");
        (&self.nodes[*parent], ply)
    }
}
