//! Looks for a certain win this turn. No tier limits it: it tries every hero, layer by layer, so the shortest comes first.

use super::Search;
use super::beam::NodeId;
use super::measure::{hero_total, monster_hp};
use super::ply::Ply;
use crate::ai::sight::{MOST_PLAYS, key_but_for_monster_hp, position_key};
use crate::model::*;
use crate::rng::combine;
use crate::script::heuristics::{Dial, Measure};
use std::collections::HashMap;

/// A win that involves chance counts as certain if it holds in this many other worlds.
const PROOFS: u64 = 16;

fn is_won(battle: &Battle) -> bool {
    battle.outcome == Outcome::Victory && !battle.fled
}

/// Each move that was tried, after the one before it.
#[derive(Default)]
struct Tried(Vec<(Option<usize>, Ply)>);

impl Tried {
    fn line(&self, end: usize) -> Vec<Ply> {
        let back = std::iter::successors(Some(end), |&place| self.0[place].0);
        let mut line: Vec<Ply> = back.map(|place| self.0[place].1.clone()).collect();
        line.reverse();
        line
    }
}

impl Search<'_> {
    fn always_wins(&mut self, root: NodeId, line: &[Ply]) -> bool {
        (0..PROOFS).all(|world| {
            let mut battle = self.sim.copy(&self.nodes[root].battle);
            battle.resample(self.sim.rules.catalog, combine(!self.seed, world));
            line.iter().for_each(|ply| _ = self.sim.replay(&mut battle, ply));
            let won = is_won(&battle);
            self.sim.recycle(battle);
            won
        })
    }

    /// Whether a line wins before the monsters act, whatever chance does.
    pub(super) fn is_lethal(&mut self, id: NodeId) -> bool {
        if !is_won(&self.nodes[id].battle) || !self.nodes[id].trail.lucky {
            return is_won(&self.nodes[id].battle);
        }
        let path = self.path(id);
        let line: Vec<Ply> = path.iter().map(|&id| self.came(id).1.clone()).collect();
        let root = self.nodes[path[0]].came.as_ref().map_or(id, |(parent, _)| *parent);
        self.always_wins(root, &line)
    }

    /// Whether the beam may have missed a win.
    fn may_hide_a_win(&mut self, root: NodeId) -> bool {
        let battle = &self.nodes[root].battle;
        let draws = self.nodes[root..].iter().any(|node| node.trail.lucky);
        if battle.is_over() || !(self.cut_short || draws || battle.heroes().count() > 1) {
            return false;
        }
        let hands = battle.heroes().flat_map(|hero| battle[hero].pile(Pile::Hand));
        let (hp, cards): (_, Vec<CardCopy>) = (monster_hp(battle), hands.map(|&copy| battle[copy]).collect());
        let found = self.nodes[root..].iter().map(|node| node.measures[Measure::Damage]).fold(0.0, f64::max);
        let in_hand: f64 = cards.into_iter().map(|card| self.probe(card).damage).sum();
        f64::from(hp) <= self.dials[Dial::LethalReach] * found.max(in_hand)
    }

    /// Adds the best certain win from a starting position to the tree, if the beam has not already.
    pub(super) fn look_for_lethal(&mut self, root: NodeId) {
        let is_clean = |search: &mut Self, id: NodeId| {
            let node = &search.nodes[id];
            node.trail.potions == 0 && node.measures[Measure::Hp] >= 0.0 && search.is_lethal(id)
        };
        if (root..self.nodes.len()).any(|id| is_clean(self, id)) || !self.may_hide_a_win(root) {
            return;
        }
        let has_potions = hero_total(&self.nodes[root].battle, |unit| unit.potions.len() as i32) > 0;
        let line = self.winning_line(root, false).or_else(|| has_potions.then(|| self.winning_line(root, true))?);
        let mut end = root;
        for ply in line.into_iter().flatten() {
            let mut battle = self.sim.copy(&self.nodes[end].battle);
            self.sim.replay(&mut battle, &ply);
            self.nodes[end].improved |= end != root;
            end = self.grow(end, battle, ply, self.nodes.len());
        }
    }

    fn winning_line(&mut self, root: NodeId, with_potions: bool) -> Option<Vec<Ply>> {
        let (catalog, budget) = (self.sim.rules.catalog, self.dials.count(Dial::LethalNodes));
        let (limit, full_hp) = (self.sim.space.nodes + budget as u64, self.start[Measure::Hp] as i32);
        let (mut tried, mut least_hp) = (Tried::default(), HashMap::<u64, i32>::new());
        let (mut commands, mut outcomes) = (Vec::new(), Vec::new());
        let mut best: Option<(i32, Vec<Ply>)> = None;
        let mut layer = vec![(self.sim.copy(&self.nodes[root].battle), None)];
        for _ in 0..MOST_PLAYS {
            let mut next = Vec::new();
            // No layer takes more than a share of what is left, so that a long line is never starved by a wide one.
            let share = self.sim.space.nodes + limit.saturating_sub(self.sim.space.nodes).div_ceil(4);
            for (mut battle, came) in layer {
                commands.clear();
                if self.sim.space.nodes < share {
                    battle
                        .heroes()
                        .collect::<Vec<_>>()
                        .into_iter()
                        .for_each(|hero| self.moves(&mut battle, hero, &mut commands));
                }
                for &command in commands.iter().filter(|own| with_potions || !matches!(own, Command::Potion { .. })) {
                    self.sim.outcomes(&battle, command, self.dials.count(Dial::Answers), &mut outcomes);
                }
                self.sim.recycle(battle);
                for (battle, ply) in outcomes.drain(..) {
                    // Against one monster, a position is no use if it was reached with more damage done.
                    let is_duel = battle.living(Side::Monsters).count() == 1;
                    let key =
                        if is_duel { key_but_for_monster_hp(catalog, &battle) } else { position_key(catalog, &battle) };
                    let (left, least) = (monster_hp(&battle), least_hp.entry(key).or_insert(i32::MAX));
                    let (is_new, kept) = (left < *least, hero_total(&battle, |unit| unit.hp));
                    if is_new || is_won(&battle) {
                        *least = left;
                        tried.0.push((came, ply));
                    }
                    if is_won(&battle) && best.as_ref().is_none_or(|(most, _)| kept > *most) {
                        let line = tried.line(tried.0.len() - 1);
                        best = self.always_wins(root, &line).then_some((kept, line)).or(best);
                    }
                    if is_new && !battle.is_over() {
                        next.push((battle, Some(tried.0.len() - 1), key));
                    } else {
                        self.sim.recycle(battle);
                    }
                }
            }
            next.retain(|(battle, _, key)| least_hp[key] == monster_hp(battle));
            next.sort_by_key(|(battle, ..)| (monster_hp(battle), -hero_total(battle, |unit| unit.energy)));
            layer = next.into_iter().map(|(battle, came, _)| (battle, came)).collect();
            if layer.is_empty() || best.as_ref().is_some_and(|(kept, _)| *kept >= full_hp) {
                break;
            }
        }
        best.map(|(_, line)| line)
    }
}
