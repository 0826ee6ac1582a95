//! Looks for a certain win this turn. No tier limits it: it tries every hero, layer by layer, so the shortest comes first.

use super::Search;
use super::beam::{NodeId, Unseen, drawn_by_luck};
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

struct Reached {
    battle: Box<Battle>,
    /// The move that led here, among those tried.
    came: Option<usize>,
    key: u64,
    unseen: Unseen,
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

    /// How many nodes it is worth spending on a win that the beam may have missed.
    fn lethal_budget(&mut self, root: NodeId) -> usize {
        let battle = &self.nodes[root].battle;
        let draws = self.nodes[root..].iter().any(|node| node.trail.lucky);
        if battle.is_over() || !(self.cut_short || draws || battle.heroes().count() > 1) {
            return 0;
        }
        let hands = battle.heroes().flat_map(|hero| battle[hero].pile(Pile::Hand));
        let (hp, cards): (_, Vec<CardCopy>) = (monster_hp(battle), hands.map(|&copy| battle[copy]).collect());
        let found = self.nodes[root..].iter().map(|node| node.measures[Measure::Damage]).fold(0.0, f64::max);
        let in_hand: f64 = cards.into_iter().map(|card| self.probe(card).damage).sum();
        let is_near = f64::from(hp) <= self.dials[Dial::LethalReach] * found.max(in_hand);
        self.dials.count(if is_near { Dial::LethalNodes } else { Dial::LongShotNodes })
    }

    /// The cards that a move has put in a hand by chance. A draw that is the same in other worlds is no chance.
    fn chance_cards(&mut self, before: &Battle, after: &Battle, ply: &Ply) -> Unseen {
        let (catalog, drawn) = (self.sim.rules.catalog, drawn_by_luck(before, after, ply.hero).unwrap_or_default());
        let is_sure = drawn.is_empty()
            || (0..3).all(|world| {
                let mut other = self.sim.copy(before);
                other.resample(catalog, combine(self.seed, world));
                let is_same =
                    self.sim.replay(&mut other, ply) && position_key(catalog, &other) == position_key(catalog, after);
                self.sim.recycle(other);
                is_same
            });
        if is_sure { Unseen::new() } else { drawn }
    }

    /// Adds the best certain win from a starting position to the tree, if the beam has not already.
    pub(super) fn look_for_lethal(&mut self, root: NodeId) {
        let is_clean = |search: &mut Self, id: NodeId| {
            let node = &search.nodes[id];
            node.trail.potions == 0 && node.measures[Measure::Hp] >= 0.0 && search.is_lethal(id)
        };
        let budget = if (root..self.nodes.len()).any(|id| is_clean(self, id)) { 0 } else { self.lethal_budget(root) };
        if budget == 0 {
            return;
        }
        let has_potions = hero_total(&self.nodes[root].battle, |unit| unit.potions.len() as i32) > 0;
        let line = self
            .winning_line(root, budget, false)
            .or_else(|| has_potions.then(|| self.winning_line(root, budget / 8, true))?);
        let mut end = root;
        for ply in line.into_iter().flatten() {
            let mut battle = self.sim.copy(&self.nodes[end].battle);
            self.sim.replay(&mut battle, &ply);
            self.nodes[end].improved |= end != root;
            end = self.grow(end, battle, ply, self.nodes.len());
        }
    }

    /// Every move of every hero, on to the positions that they lead to.
    fn successors(&mut self, from: &mut Reached, with_potions: bool) -> Vec<(Box<Battle>, Ply)> {
        let (mut commands, mut outcomes) = (Vec::new(), Vec::new());
        for hero in from.battle.heroes().collect::<Vec<_>>() {
            self.moves(&mut from.battle, hero, &mut commands);
        }
        for command in commands {
            let is_sure = match command {
                Command::Play { card, .. } => !from.unseen.contains(&card),
                Command::Potion { .. } => with_potions,
                _ => true,
            };
            if is_sure {
                self.sim.outcomes(&from.battle, command, self.dials.count(Dial::Answers), &mut outcomes);
            }
        }
        outcomes
    }

    fn winning_line(&mut self, root: NodeId, budget: usize, with_potions: bool) -> Option<Vec<Ply>> {
        let (catalog, battle) = (self.sim.rules.catalog, self.sim.copy(&self.nodes[root].battle));
        let (limit, full_hp) = (self.sim.space.nodes + budget as u64, hero_total(&battle, |unit| unit.hp));
        let (mut tried, mut least_hp) = (Tried::default(), HashMap::<u64, i32>::new());
        let mut best: Option<(i32, Vec<Ply>)> = None;
        let mut layer = vec![Reached { battle, came: None, key: 0, unseen: Unseen::new() }];
        for _ in 0..MOST_PLAYS {
            let mut next = Vec::new();
            // No layer takes more than a share of what is left, so that a long line is never starved by a wide one.
            let share = self.sim.space.nodes + limit.saturating_sub(self.sim.space.nodes).div_ceil(4);
            for mut from in layer {
                let outcomes =
                    if self.sim.space.nodes < share { self.successors(&mut from, with_potions) } else { Vec::new() };
                for (battle, ply) in outcomes {
                    // Against one monster, a position is no use if it has been reached with more damage done.
                    let is_duel = battle.living(Side::Monsters).count() == 1;
                    let key =
                        if is_duel { key_but_for_monster_hp(catalog, &battle) } else { position_key(catalog, &battle) };
                    let (left, least) = (monster_hp(&battle), least_hp.entry(key).or_insert(i32::MAX));
                    let kept = hero_total(&battle, |unit| unit.hp);
                    if is_won(&battle) && best.as_ref().is_none_or(|(most, _)| kept > *most) {
                        tried.0.push((from.came, ply));
                        let line = tried.line(tried.0.len() - 1);
                        best = self.always_wins(root, &line).then_some((kept, line)).or(best);
                    } else if left < *least && !battle.is_over() {
                        *least = left;
                        let unseen = self
                            .chance_cards(&from.battle, &battle, &ply)
                            .into_iter()
                            .chain(from.unseen.clone())
                            .collect();
                        tried.0.push((from.came, ply));
                        next.push(Reached { battle, came: Some(tried.0.len() - 1), key, unseen });
                        continue;
                    }
                    self.sim.recycle(battle);
                }
                self.sim.recycle(from.battle);
            }
            next.retain(|own| least_hp[&own.key] == monster_hp(&own.battle));
            next.sort_by_key(|own| (monster_hp(&own.battle), -hero_total(&own.battle, |unit| unit.energy)));
            layer = next;
            if layer.is_empty() || best.as_ref().is_some_and(|(kept, _)| *kept >= full_hp) {
                break;
            }
        }
        best.map(|(_, line)| line)
    }
}
