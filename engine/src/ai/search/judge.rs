//! Picks the lines that deserve a closer look, and lets the scripts weigh and narrow them.

use super::ply::PlyKind;
use super::state::Search;
use super::tree::NodeId;
use crate::ai::change::{Change, favour, hero_total};
use crate::ai::heuristics::{Dial, Heuristics, Measure, PlayRule, ScorePart};
use crate::battle::{Frame, Resolver};
use crate::diagnostic::Checked;
use crate::model::*;
use crate::rng::combine;
use crate::script::host::{Datum, Given};
use std::sync::Arc;

/// How many lines may join the race just to give a card with a lasting effect its chance.
const WILD_CARDS: usize = 3;

pub(super) struct Contender {
    pub node: NodeId,
    pub lethal: bool,
    /// It is raced even if others score better at a glance.
    pub seeded: bool,
    /// What the scripts' `score` functions say of it.
    pub terms: Vec<ScorePart>,
    /// The name of the rule that has ruled it out.
    pub ruled_out: Option<Arc<str>>,
}

impl Contender {
    pub fn bias(&self) -> f64 {
        self.terms.iter().map(|(_, score)| score).sum()
    }
}

/// The lines picked so far, each once.
#[derive(Default)]
struct Shortlist(Vec<Contender>);

impl Shortlist {
    fn add(&mut self, node: NodeId) -> &mut Contender {
        let place = self.0.iter().position(|contender| contender.node == node).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(Contender { node, lethal: false, seeded: false, terms: Vec::new(), ruled_out: None });
        }
        &mut self.0[place]
    }

    fn seed(&mut self, node: NodeId) {
        self.add(node).seeded = true;
    }
}

/// Lines are of one family if they have the same starting position, and open with the same potion or with none.
type Family = (usize, Option<PlyKind>);

impl Search<'_> {
    /// The best lines, and those that are best at something that a rule may ask for.
    pub(super) fn shortlist(&mut self) -> Vec<Contender> {
        let lines = self.distinct_lines();
        let candidates = self.dials.count(Dial::Candidates).max(1);
        let mut shortlist = Shortlist::default();
        // Half as many again as will race, since the rules will rule some out.
        for &line in lines.iter().take(candidates * 3 / 2) {
            shortlist.add(line);
        }
        self.add_champions(&lines, &mut shortlist);
        for &line in lines.iter().filter(|&&line| self.nodes[line].battle.is_over()).take(candidates) {
            shortlist.add(line);
        }
        for line in self.wild_cards(&lines, candidates) {
            shortlist.seed(line);
        }
        for contender in &mut shortlist.0 {
            self.make_sure(contender.node);
            contender.lethal = self.is_lethal(contender.node);
        }
        shortlist.0
    }

    /// The best order of each set of plays, best first.
    fn distinct_lines(&self) -> Vec<NodeId> {
        let mut lines: Vec<NodeId> = (0..self.nodes.len()).filter(|&id| !self.nodes[id].improved).collect();
        self.sort_best_first(&mut lines);
        let mut sets = Vec::with_capacity(lines.len());
        lines.retain(|&id| {
            let node = &self.nodes[id];
            let set = (node.trail.origin, node.trail.aimed_key, node.battle.is_over());
            let is_new = !sets.contains(&set);
            if is_new {
                sets.push(set);
            }
            is_new
        });
        lines
    }

    fn family(&self, line: NodeId) -> Family {
        let opening = self.path(line).first().map(|&id| self.came(id).1.kind);
        (self.nodes[line].trail.origin, opening.filter(|kind| matches!(kind, PlyKind::Potion(_))))
    }

    /// Adds each family's best line, those that do best in HP, damage and kills, and the defeat that blocks most.
    fn add_champions(&self, lines: &[NodeId], shortlist: &mut Shortlist) {
        let families: Vec<Family> = lines.iter().map(|&line| self.family(line)).collect();
        for (place, family) in families.iter().enumerate() {
            if families[..place].contains(family) {
                continue;
            }
            shortlist.seed(lines[place]);
            // They come worst first, so that a tie goes to the better line.
            let members = (place..lines.len()).rev().filter(|&at| families[at] == *family).map(|at| lines[at]);
            for measure in [Measure::Hp, Measure::Damage, Measure::Kills] {
                if let Some(best) = members.clone().max_by_key(|&id| self.nodes[id].measures[measure] as i64) {
                    shortlist.add(best);
                }
            }
            let defeats = members.filter(|&id| self.nodes[id].measures[Measure::Defeat] > 0.0);
            if let Some(best) = defeats.max_by_key(|&id| hero_total(&self.nodes[id].battle, |unit| unit.block)) {
                shortlist.add(best);
            }
        }
    }

    /// A glance cannot price what a new status does later, so each card that leaves something behind gets one line.
    fn wild_cards(&mut self, lines: &[NodeId], candidates: usize) -> Vec<NodeId> {
        let mut cards_met = Vec::new();
        let mut found = Vec::new();
        for (place, &line) in lines.iter().enumerate() {
            for step in self.path(line) {
                let Some(copy) = self.card_played(step).filter(|copy| !cards_met.contains(&copy.card)) else {
                    continue;
                };
                cards_met.push(copy.card);
                if place >= candidates && found.len() < WILD_CARDS && self.probe(copy).lingers {
                    found.push(line);
                }
            }
        }
        found
    }

    fn card_played(&self, step: NodeId) -> Option<CardCopy> {
        let (before, ply) = self.came(step);
        let Command::Play { card, .. } = ply.command else { return None };
        before.battle.copies.get(usize::from(card.0)).copied()
    }

    fn change_at(&self, step: NodeId) -> Change<'_> {
        Change { before: &self.came(step).0.battle, after: &self.nodes[step].battle }
    }

    /// One move of a line, as the scripts see it.
    fn step_datum(&self, step: NodeId) -> Datum {
        let catalog = self.sim.rules.catalog;
        let ply = self.came(step).1;
        let change = self.change_at(step);
        let target_hp = match ply.command.target() {
            Target::Unit(unit) if unit.side == Side::Monsters => Some(change.before[unit].hp),
            _ => None,
        };
        let (sort, cards_played) = match ply.kind {
            PlyKind::Card { .. } => ("card", 1),
            PlyKind::Potion(_) => ("potion", 0),
            PlyKind::Walk => ("walk", 0),
        };
        Datum::record(vec![
            ("sort", sort.into()),
            ("target_hp", target_hp.into()),
            ("damage", (change.damage() + change.monsters_loss(|unit| unit.block).max(0)).into()),
            ("struck", change.struck().into()),
            ("kills", change.monsters_loss(|unit| unit.alive.into()).into()),
            ("debuffs", change.monsters_loss(|unit| favour(catalog, unit)).into()),
            ("buffs", change.heroes_gain(|unit| favour(catalog, unit)).into()),
            ("block", change.heroes_gain(|unit| unit.block).into()),
            ("hp", change.heroes_gain(|unit| unit.hp).into()),
            ("energy", change.heroes_gain(|unit| unit.energy).into()),
            ("cards", (change.heroes_gain(|unit| unit.pile(Pile::Hand).len() as i32) + cards_played).into()),
            ("fled", change.after.fled.into()),
        ])
    }

    /// A number that is equal for two lines with the same potions, or else with the same other moves, in any order.
    fn set_key(&self, path: &[NodeId], of_potions: bool) -> f64 {
        let plies = path.iter().map(|&id| self.came(id).1);
        let members = plies.filter(|ply| matches!(ply.kind, PlyKind::Potion(_)) == of_potions);
        let key = members.map(|ply| combine(1, ply.unaimed_key())).fold(0, u64::wrapping_add);
        // It loses some bits, so that a float holds it exactly.
        (key >> 16) as f64
    }

    fn given_line(&self, contender: &Contender) -> Given {
        let node = &self.nodes[contender.node];
        let path = self.path(contender.node);
        let most_struck = path.iter().map(|&step| self.change_at(step).struck()).max().unwrap_or(0);
        let mut fields = Vec::with_capacity(Measure::ALL.len() + 7);
        fields.extend([
            ("lethal", contender.lethal.into()),
            ("steps", path.iter().map(|&step| self.step_datum(step)).collect()),
            ("card_set", self.set_key(&path, false).into()),
            ("potion_set", self.set_key(&path, true).into()),
            ("block", hero_total(&node.battle, |unit| unit.block).into()),
            ("energy", node.battle[self.hero].energy.into()),
            ("struck", most_struck.into()),
        ]);
        fields.extend(Measure::ALL.iter().map(|&measure| (measure.word(), node.measures[measure].into())));
        self.heuristics.host.give(fields)
    }

    /// Lets a script look at the position that a line ends in, as its hero.
    fn looking_at<T>(&mut self, node: NodeId, ask: impl FnOnce(&mut Resolver) -> Checked<T>) -> Checked<T> {
        let mut fight = self.sim.rules.on(&mut self.nodes[node].battle);
        fight.looking(Frame::of(self.hero), |fight| Ok(ask(fight)?)).map_err(|stop| stop.into_problem())
    }

    /// Runs the rules in order, and then the `score` terms.
    pub(super) fn judge(&mut self, contenders: &mut [Contender], turn: &Given) -> Checked<()> {
        let Heuristics { tuning, host } = self.heuristics;
        let lines: Vec<Given> = contenders.iter().map(|contender| self.given_line(contender)).collect();
        for rule in &tuning.rules {
            self.apply_rule(rule, contenders, &lines, turn)?;
        }
        for (contender, line) in contenders.iter_mut().zip(&lines) {
            for term in &tuning.terms {
                if let Some(score) = &term.score {
                    let ask = |fight: &mut Resolver| host.number_in(Some(fight), score, &[line, turn]);
                    contender.terms.push((term.name.clone(), self.looking_at(contender.node, ask)?));
                }
            }
        }
        Ok(())
    }

    /// Rules out each line to which the rule prefers another of the same group.
    fn apply_rule(
        &mut self,
        rule: &PlayRule,
        contenders: &mut [Contender],
        lines: &[Given],
        turn: &Given,
    ) -> Checked<()> {
        let host = &self.heuristics.host;
        if rule.applies.as_ref().map_or(Ok(1.0), |applies| host.number(applies, &[turn]))? == 0.0 {
            return Ok(());
        }
        let mut rated = Vec::with_capacity(lines.len());
        for (place, line) in lines.iter().enumerate().filter(|(place, _)| contenders[*place].ruled_out.is_none()) {
            let node = contenders[place].node;
            let group_by = |among| self.looking_at(node, |fight| host.key_in(fight, among, &[line, turn]));
            let group = rule.among.as_ref().map_or(Ok(1), group_by)?;
            if group != 0 {
                let rating = self.looking_at(node, |fight| host.number_in(Some(fight), &rule.prefer, &[line, turn]))?;
                rated.push((place, group, rating));
            }
        }
        for &(place, group, rating) in &rated {
            if rated.iter().any(|&(_, rival_group, rival_rating)| rival_group == group && rival_rating > rating) {
                contenders[place].ruled_out = Some(rule.name.clone());
            }
        }
        Ok(())
    }
}
