//! Looks for a certain win this turn. No tier limits it: it tries every hero, layer by layer, so the shortest comes first.

use super::measure::Measures;
use super::ply::Ply;
use super::sim::Outcomes;
use super::state::Search;
use super::tree::{NodeId, Unseen, drawn_by_luck};
use crate::ai::change::{Change, hero_total, monster_hp};
use crate::ai::heuristics::{Dial, Measure};
use crate::ai::sight::{MOST_PLAYS, key_but_for_monster_hp, position_key};
use crate::model::*;
use crate::rng::combine;
use std::collections::HashMap;

/// A win that involves chance counts as certain if it holds in this many other worlds.
const WORLDS_FOR_A_WIN: u64 = 16;
/// A draw counts as certain if it is the same in this many other worlds.
const WORLDS_FOR_A_DRAW: u64 = 3;
/// The budget is divided by this for the second look, which may drink potions.
const POTION_DIVISOR: usize = 8;
/// A layer gets only one such part of the nodes that are left, so that a wide line never starves a long one.
const LAYER_PARTS: u64 = 4;

fn is_won(battle: &Battle) -> bool {
    battle.outcome == Outcome::Victory && !battle.fled
}

/// Against one monster its HP is left out, so that positions which differ only in that are rivals.
fn rivalry_key(catalog: &Catalog, battle: &Battle) -> u64 {
    let is_duel = battle.living(Side::Monsters).count() == 1;
    if is_duel { key_but_for_monster_hp(catalog, battle) } else { position_key(catalog, battle) }
}

/// A position in a layer.
struct Reached {
    battle: Box<Battle>,
    /// The move that led here, as a place in `WinSearch::tried`.
    came: Option<usize>,
    key: u64,
    unseen: Unseen,
}

struct Win {
    kept: f64,
    line: Vec<Ply>,
}

struct WinSearch {
    root: NodeId,
    with_potions: bool,
    /// The count of nodes at which the budget is spent.
    limit: u64,
    /// Each move that was kept, with the place of the one before it.
    tried: Vec<(Option<usize>, Ply)>,
    /// The least HP that the monsters have been left with, for each rivalry key.
    least_hp: HashMap<u64, i32>,
    best: Option<Win>,
}

impl WinSearch {
    fn note_move(&mut self, from: &Reached, ply: Ply) -> usize {
        self.tried.push((from.came, ply));
        self.tried.len() - 1
    }

    fn line_to(&self, end: usize) -> Vec<Ply> {
        let backwards = std::iter::successors(Some(end), |&place| self.tried[place].0);
        let mut line: Vec<Ply> = backwards.map(|place| self.tried[place].1.clone()).collect();
        line.reverse();
        line
    }

    /// Whether a rival position has been reached with as much damage done.
    fn is_dominated(&self, key: u64, battle: &Battle) -> bool {
        self.least_hp.get(&key).is_some_and(|&least| least <= monster_hp(battle))
    }

    fn has_win_that_keeps(&self, kept: f64) -> bool {
        self.best.as_ref().is_some_and(|win| win.kept >= kept)
    }
}

impl Search<'_> {
    /// Adds the best certain win from a starting position to the tree, if the beam has not already.
    pub(super) fn look_for_lethal(&mut self, root: NodeId) {
        if (root..self.nodes.len()).any(|id| self.is_flawless_win(id)) {
            return;
        }
        let budget = self.lethal_budget(root);
        if budget == 0 {
            return;
        }
        let mut line = self.winning_line(root, budget, false);
        if line.is_none() && hero_total(&self.nodes[root].battle, |unit| unit.potions.len() as i32) > 0 {
            line = self.winning_line(root, budget / POTION_DIVISOR, true);
        }
        if let Some(line) = line {
            self.graft(root, line);
        }
    }

    /// What the heroes would take away from the fight: their HP, and all else that lasts.
    fn kept(&self, battle: &Battle) -> f64 {
        let mut measures = Measures::of(self.sim.rules.catalog, battle);
        measures[Measure::Wealth] = self.sim.wealth(battle);
        measures[Measure::Hp] + measures.lasting(&self.weights.later)
    }

    /// The certain win that leaves the heroes most, of those that `budget` nodes can find.
    fn winning_line(&mut self, root: NodeId, budget: usize, with_potions: bool) -> Option<Vec<Ply>> {
        let limit = self.sim.space.nodes + budget as u64;
        let mut wins = WinSearch { root, with_potions, limit, tried: Vec::new(), least_hp: HashMap::new(), best: None };
        let battle = self.sim.copy(&self.nodes[root].battle);
        let unhurt = self.kept(&battle);
        let mut layer = vec![Reached { battle, came: None, key: 0, unseen: Unseen::new() }];
        for _ in 0..MOST_PLAYS {
            layer = self.next_layer(&mut wins, layer);
            if layer.is_empty() || wins.has_win_that_keeps(unhurt) {
                break;
            }
        }
        wins.best.map(|win| win.line)
    }

    /// The positions that are one move further on, with those nearest to a win first.
    fn next_layer(&mut self, wins: &mut WinSearch, layer: Vec<Reached>) -> Vec<Reached> {
        let nodes_left = wins.limit.saturating_sub(self.sim.space.nodes);
        let layer_limit = self.sim.space.nodes + nodes_left.div_ceil(LAYER_PARTS);
        let mut next = Vec::new();
        for mut from in layer {
            if self.sim.space.nodes < layer_limit {
                for (battle, ply) in self.successors(&mut from, wins.with_potions) {
                    next.extend(self.visit(wins, &from, battle, ply));
                }
            }
            self.sim.recycle(from.battle);
        }
        // A later position of this layer may have overtaken an earlier rival.
        next.retain(|reached| wins.least_hp[&reached.key] == monster_hp(&reached.battle));
        next.sort_by_key(|reached| (monster_hp(&reached.battle), -hero_total(&reached.battle, |unit| unit.energy)));
        next
    }

    /// Notes a better win, or returns the position if it is worth going on from.
    fn visit(&mut self, wins: &mut WinSearch, from: &Reached, battle: Box<Battle>, ply: Ply) -> Option<Reached> {
        if is_won(&battle) && !wins.has_win_that_keeps(self.kept(&battle)) {
            let end = wins.note_move(from, ply);
            let line = wins.line_to(end);
            if self.always_wins(wins.root, &line) {
                wins.best = Some(Win { kept: self.kept(&battle), line });
            }
        } else if !battle.is_over() {
            let key = rivalry_key(self.sim.rules.catalog, &battle);
            if !wins.is_dominated(key, &battle) {
                wins.least_hp.insert(key, monster_hp(&battle));
                let mut unseen = self.chance_cards(Change { before: &from.battle, after: &battle }, &ply);
                unseen.extend_from_slice(&from.unseen);
                return Some(Reached { battle, came: Some(wins.note_move(from, ply)), key, unseen });
            }
        }
        self.sim.recycle(battle);
        None
    }

    /// Makes every move of every hero that needs no card from a lucky draw.
    fn successors(&mut self, from: &mut Reached, with_potions: bool) -> Outcomes {
        let mut commands = Vec::new();
        for hero in from.battle.heroes().collect::<Vec<_>>() {
            self.moves(&mut from.battle, hero, &mut commands);
        }
        let mut outcomes = Outcomes::new();
        for command in commands {
            let is_allowed = match command {
                Command::Play { card, .. } => !from.unseen.contains(&card),
                Command::Potion { .. } => with_potions,
                _ => true,
            };
            if is_allowed {
                self.sim.outcomes(&from.battle, command, self.dials.count(Dial::Answers), &mut outcomes);
            }
        }
        outcomes
    }

    /// The cards that a move has put in a hand by chance. A draw that is the same in other worlds is no chance.
    fn chance_cards(&mut self, change: Change, ply: &Ply) -> Unseen {
        let drawn = drawn_by_luck(change, ply.hero).unwrap_or_default();
        let is_sure = drawn.is_empty() || (0..WORLDS_FOR_A_DRAW).all(|world| self.is_same_in(world, change, ply));
        if is_sure { Unseen::new() } else { drawn }
    }

    fn is_same_in(&mut self, world: u64, change: Change, ply: &Ply) -> bool {
        let catalog = self.sim.rules.catalog;
        let mut other = self.sim.copy(change.before);
        other.resample(catalog, combine(self.seed, world));
        let is_made = self.sim.replay(&mut other, ply);
        let is_same = is_made && position_key(catalog, &other) == position_key(catalog, change.after);
        self.sim.recycle(other);
        is_same
    }

    fn always_wins(&mut self, root: NodeId, line: &[Ply]) -> bool {
        (0..WORLDS_FOR_A_WIN).all(|world| {
            let mut battle = self.sim.copy(&self.nodes[root].battle);
            battle.resample(self.sim.rules.catalog, combine(!self.seed, world));
            for ply in line {
                self.sim.replay(&mut battle, ply);
            }
            let won = is_won(&battle);
            self.sim.recycle(battle);
            won
        })
    }

    /// Whether a line wins before the monsters act, whatever chance does.
    pub(super) fn is_lethal(&mut self, id: NodeId) -> bool {
        if !is_won(&self.nodes[id].battle) {
            return false;
        }
        if !self.nodes[id].trail.lucky {
            return true;
        }
        let path = self.path(id);
        let root = self.nodes[path[0]].parent().unwrap_or(id);
        self.always_wins(root, &self.plies(&path))
    }

    /// Whether a line is lethal at no lasting price, so that no better win is left to find.
    fn is_flawless_win(&mut self, id: NodeId) -> bool {
        let node = &self.nodes[id];
        let is_free = node.measures[Measure::Hp] >= 0.0 && node.measures.lasting(&self.weights.later) >= 0.0;
        node.trail.potions == 0 && is_free && self.is_lethal(id)
    }

    /// How many nodes it is worth spending on a win that the beam may have missed.
    fn lethal_budget(&mut self, root: NodeId) -> usize {
        let battle = &self.nodes[root].battle;
        let has_draws = self.nodes[root..].iter().any(|node| node.trail.lucky);
        let may_have_missed = self.cut_short || has_draws || battle.acting_heroes().count() > 1;
        if battle.is_over() || !may_have_missed {
            return 0;
        }
        let needed = f64::from(monster_hp(battle));
        let hands = battle.heroes().flat_map(|hero| battle[hero].pile(Pile::Hand));
        let cards: Vec<CardCopy> = hands.map(|&copy| battle[copy]).collect();
        let found = self.nodes[root..].iter().map(|node| node.measures[Measure::Damage]).fold(0.0, f64::max);
        let in_hand: f64 = cards.into_iter().map(|card| self.probe(card).damage).sum();
        let is_near = needed <= self.dials[Dial::LethalReach] * found.max(in_hand);
        self.dials.count(if is_near { Dial::LethalNodes } else { Dial::LongShotNodes })
    }

    /// Adds a line to the tree. Only its end can be picked, since each step is marked as improved on.
    fn graft(&mut self, root: NodeId, line: Vec<Ply>) {
        let mut end = root;
        for ply in line {
            let mut battle = self.sim.copy(&self.nodes[end].battle);
            self.sim.replay(&mut battle, &ply);
            if end != root {
                self.nodes[end].improved = true;
            }
            end = self.grow(end, battle, ply, self.nodes.len());
        }
    }
}
